// A canvas that shows a scene. It knows no rules: Python says what stands where.

import { Animation } from "./animation.js";
import { Camera } from "./camera.js";
import { onThemeChange } from "./colours.js";
import { Painter } from "./painter.js";
import { Sprites } from "./sprites.js";

const HURRIED_MS = 100;

export class Board {
  camera = new Camera();
  /** @type {Scene | undefined} */
  scene;
  /** @type {import("./painter.js").Marks} */
  marks = {};
  /** @type {Animation | undefined} */
  #animation;
  /** @type {Pair} */
  #facing = [0, 0];
  #frame = 0;
  #changedAt = 0;
  #following = true;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    const context = canvas.getContext("2d");
    this.sprites = new Sprites(/** @type {CanvasRenderingContext2D} */ (context), this.camera);
    new ResizeObserver(() => this.draw()).observe(canvas);
    addEventListener("resize", () => this.draw()); // the pixel ratio may have changed
    onThemeChange(() => this.draw());
  }

  /** @param {Scene} scene @param {boolean} [keepView] */
  show(scene, keepView = false) {
    const { camera } = this;
    this.scene = scene;
    this.#animation = new Animation(scene, [], (spot) => camera.place(spot));
    if (!keepView || camera.rows !== scene.rows || camera.cols !== scene.cols) {
      Object.assign(camera, { rows: scene.rows, cols: scene.cols }).reset();
      this.marks = {};
      this.#facing = [0, 0];
      this.#following = true;
    }
    this.draw();
  }

  /** @param {SceneChanges} changes @param {Motion[]} [motions] */
  apply({ player, boxes, food, crumbs }, motions = []) {
    const { scene } = this;
    if (!scene) return;
    // A held key's steps are shorter than an animation, whose frames would only hold up the next.
    const hurried = performance.now() - this.#changedAt < HURRIED_MS;
    this.#changedAt = performance.now();
    this.#animation = new Animation(scene, motions, (spot) => this.camera.place(spot), hurried);
    this.#facing = motions.at(-1)?.facing ?? this.#facing;
    this.#following ||= player !== scene.player;
    scene.player = player;
    scene.food = food ?? scene.food;
    scene.crumbs = crumbs ?? scene.crumbs;
    for (const [index, box] of boxes) scene.boxes[index] = box;
    this.draw();
  }

  /** @param {import("./painter.js").Marks} marks */
  mark(marks) {
    Object.assign(this.marks, marks);
    this.drawSoon();
  }

  /** Moves the keyboard's cursor, which starts at the player. @param {Pair} by @returns {number} its spot */
  moveCursor([dx, dy]) {
    const { camera } = this;
    const [col, row] = camera.place(this.marks.cursor ?? this.scene?.player ?? 0);
    /** @type {Pair} */
    const to = [
      Math.min(camera.cols - 1, Math.max(0, col + dx)),
      Math.min(camera.rows - 1, Math.max(0, row + dy)),
    ];
    const cursor = to[1] * camera.cols + to[0];
    this.mark({ cursor });
    this.look(() => camera.follow(to));
    return cursor;
  }

  /** Moves the camera as the player asks. It follows them again at their next move. @param {(camera: Camera) => void} move */
  look(move) {
    this.#following = false;
    move(this.camera);
    this.drawSoon();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.camera.zoom(factor);
    this.drawSoon();
  }

  drawSoon() {
    this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { scene, camera } = this;
    const animation = this.#animation;
    if (!scene || !animation || !this.#measure()) return;
    if (animation.running) this.drawSoon();
    if (this.#following) camera.follow(animation.where("player", scene.player));
    this.canvas.parentElement?.classList.toggle("roomy", camera.needsNoZoom);
    new Painter(this.sprites).paint(scene, animation, this.marks, this.#facing);
  }

  /** Gives the canvas a pixel for each of the screen's. False while it is out of sight. */
  #measure() {
    const { canvas, camera } = this;
    const ratio = devicePixelRatio;
    const width = Math.round(canvas.clientWidth * ratio);
    const height = Math.round(canvas.clientHeight * ratio);
    if (!width || !height) return false;
    if (width !== camera.width || height !== camera.height) {
      Object.assign(canvas, { width, height });
      Object.assign(camera, { width, height, ratio }).refit();
    }
    return true;
  }
}
