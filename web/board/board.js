// A canvas that shows what it is given. It knows no rules, and changes nothing but its camera.

import { html, render } from "lit-html";
import { Animation } from "./animation.js";
import { Camera } from "./camera.js";
import { isDark } from "./colours.js";
import { arrowsOf, bubblesOf } from "./overlays.js";
import { Painter } from "./painter.js";
import { onReset } from "./sprites.js";
import { stampsOf } from "./stamps.js";

const HURRIED_MS = 100;
const NOTICE_MS = 4; // how long before a frame is due that it is asked for

/**
 * @typedef {object} Picture
 * @property {unknown} subject the camera starts afresh for another
 * @property {Scene} [scene]
 * @property {Motion[]} [motions] from the scene before to this one
 * @property {import("./stamps.js").Marks} [marks]
 */

export class Board {
  camera = new Camera();
  /** @type {Picture} */
  #picture = { subject: undefined };
  /** @type {Animation | undefined} */
  #animation;
  /** @type {Pair} */
  #facing = [0, 0];
  #frameRequest = 0;
  #frameTimer = 0;
  #movedAt = 0;
  #isFollowing = true;
  #isInSight = false;
  #painter;

  /** @param {HTMLCanvasElement} canvas inside a viewport, which gets the zoom buttons */
  constructor(canvas) {
    this.canvas = canvas;
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#painter = new Painter(context, this.camera);
    new ResizeObserver(() => this.#resize()).observe(canvas);
    this.#followPixelRatio();
    isDark.subscribe(() => this.#drawSoon());
    onReset(canvas, () => {
      this.#painter.reset();
      this.#drawSoon();
    });
    const buttons = html`<div class="zoom">
      <button aria-label="Zoom in" @click=${() => this.zoom(1.3)}>+</button>
      <button aria-label="Zoom out" @click=${() => this.zoom(0.77)}>−</button></div>`;
    render(buttons, /** @type {HTMLElement} */ (canvas.closest(".viewport")));
  }

  /** @param {Picture} picture */
  show(picture) {
    const { camera } = this;
    const { scene, subject, motions = [], marks } = picture;
    const before = this.#picture;
    this.#picture = picture;
    if (!scene) return;
    const { rows, cols } = scene;
    const isSameSize = rows === camera.rows && cols === camera.cols;
    if (!before.scene || subject !== before.subject || !isSameSize) {
      Object.assign(camera, { rows, cols }).reset();
      this.#animation = new Animation(scene, [], camera);
      this.#facing = [0, 0];
      this.#isFollowing = true;
    } else if (scene !== before.scene) {
      // A held key's steps are shorter than an animation, whose frames would only hold up the next.
      const isHurried = performance.now() - this.#movedAt < HURRIED_MS;
      if (motions.length) this.#movedAt = performance.now();
      this.#animation = new Animation(before.scene, motions, camera, isHurried);
      this.#facing = motions.at(-1)?.facing ?? this.#facing;
      this.#isFollowing ||= scene.player !== before.scene.player;
    }
    const cursor = marks?.cursor;
    if (cursor !== undefined && cursor !== before.marks?.cursor) {
      this.look(() => camera.follow(camera.place(cursor)));
    }
    // The first picture takes long, and the engine's start should not wait for it.
    if (before.scene) {
      this.#draw();
    } else {
      this.#drawSoon();
    }
  }

  /**
   * The next spot that way, or this one at the edge.
   * @param {number} spot
   * @param {Pair} way
   */
  beside(spot, [dx, dy]) {
    const { cols, rows } = this.camera;
    const [col, row] = this.camera.place(spot);
    const nextCol = Math.min(cols - 1, Math.max(0, col + dx));
    const nextRow = Math.min(rows - 1, Math.max(0, row + dy));
    return nextRow * cols + nextCol;
  }

  /**
   * Moves the camera as the player asks. It follows them again at their next move.
   * @param {() => void} move
   */
  look(move) {
    this.#isFollowing = false;
    move();
    this.#drawSoon();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.camera.zoom(factor);
    this.#drawSoon();
  }

  #drawSoon() {
    this.#frameRequest ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#frameRequest);
    clearTimeout(this.#frameTimer);
    this.#frameRequest = 0;
    const { camera } = this;
    const { scene, marks = {} } = this.#picture;
    const animation = this.#animation;
    if (!scene || !animation || !this.#isInSight) return;
    // A hidden tab gives no frames, so this one waits until the tab is seen.
    if (document.hidden) return this.#drawSoon();
    if (animation.isRunning) {
      // The next frame is asked for late. If a key comes while one is asked for, Chromium holds
      // back all messages until it is drawn, and Python's answer to the key is among them.
      this.#frameTimer = setTimeout(() => this.#drawSoon(), animation.frameMs - NOTICE_MS);
    }
    const { rulers: hasRulers = true, route, chosen, pointed } = marks;
    camera.leaveRoomFor(hasRulers);
    if (this.#isFollowing) camera.follow(animation.where("player", scene.player));
    this.canvas.closest(".viewport")?.classList.toggle("roomy", camera.needsNoZoom);
    const stamps = stampsOf(camera, scene, animation, marks, this.#facing);
    // While a box is chosen, a name would hide the marks of the squares behind it.
    const named = chosen === undefined ? pointed : undefined;
    const bubbles = bubblesOf(scene, animation.last, named, hasRulers);
    const arrows = arrowsOf(scene, marks.goals);
    this.#painter.paint({ scene, stamps, bubbles, arrows, route, hasRulers });
  }

  /** A window that moves to another monitor may keep its size. */
  #followPixelRatio() {
    const onChange = () => {
      this.#resize();
      this.#followPixelRatio();
    };
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", onChange, { once: true });
  }

  /** Gives the canvas a pixel for each of the screen's. */
  #resize() {
    const { canvas, camera } = this;
    const ratio = devicePixelRatio;
    const width = Math.round(canvas.clientWidth * ratio);
    const height = Math.round(canvas.clientHeight * ratio);
    this.#isInSight = width > 0 && height > 0;
    if (this.#isInSight && (width !== camera.width || height !== camera.height)) {
      Object.assign(canvas, { width, height });
      Object.assign(camera, { width, height, ratio }).refit();
      this.#painter.reset();
    }
    this.#draw();
  }
}
