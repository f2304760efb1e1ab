// One frame: the scene, its animation and its marks, as the camera sees them.

import { MARGIN } from "./camera.js";
import { LIGHT_INK } from "./colours.js";
import { paintTerrain, paintThing } from "./miniature.js";
import { FONT, LEGIBLE, Tiles } from "./tiles.js";

/**
 * @typedef {object} Marks what is drawn over the scene; all are spots but `lost` and `chosen`
 * @property {number} [chosen] a box
 * @property {number[]} [reach] where the chosen box can go
 * @property {number[]} [lost] boxes
 * @property {number[]} [blocked]
 * @property {number[]} [trail] a hint: the walk, the box, and where the box goes
 * @property {number} [cursor]
 */

export class Painter {
  /** @param {import("./sprites.js").Sprites} sprites */
  constructor(sprites) {
    const { context, camera } = sprites;
    this.sprites = sprites;
    this.context = context;
    this.camera = camera;
    this.tiles = new Tiles(context, camera.size, camera.ratio);
    this.colours = this.tiles.colours;
    this.detailed = this.tiles.apparentSize >= LEGIBLE;
  }

  /** @param {Scene} scene @param {import("./animation.js").Animation} animation @param {Marks} marks @param {Pair} facing */
  paint(scene, animation, marks, facing) {
    const { camera, context, tiles } = this;
    context.fillStyle = this.colours.stage;
    context.fillRect(0, 0, camera.width, camera.height);
    if (scene.framed) this.#outerWall();
    this.#terrain(scene);
    if (marks.trail) this.#walk(marks.trail.slice(0, -2));
    for (const spot of marks.reach ?? []) {
      this.#thing(camera.place(spot), "", "reach", (sprite) => sprite.destination(0, 0));
    }
    for (const { at, symbol } of scene.food) {
      this.#thing(camera.place(at), symbol, symbol, (sprite) => sprite.food(symbol, 0, 0));
    }
    const effects = animation.effects();
    for (const { food, part } of effects) {
      if (!part) tiles.food(food.symbol, ...this.#corner(food.at));
    }
    const { top, bottom } = camera.visible();
    scene.boxes.forEach((box, index) => {
      const place = animation.where(index, box.at);
      if (place[1] < top - 1 || place[1] > bottom) return;
      const look = `${box.symbol} ${box.colour} ${box.weight} ${box.food.length}`;
      this.#thing(place, box.symbol, look, (sprite) => sprite.box(box, 0, 0));
    });
    const player = camera.corner(animation.where("player", scene.player));
    if (!this.detailed)
      tiles.disc(...player, 0.5, 0.5, 7 / tiles.apparentSize, this.colours.player);
    else tiles.player(scene.playerSymbol, ...player, facing);
    for (const { kind, food, part } of effects) if (part) this.#effect(kind, food, part);
    this.#marks(scene, animation, marks);
    this.#rulers();
  }

  /** @param {number} spot */
  #corner(spot) {
    return this.camera.corner(this.camera.place(spot));
  }

  #outerWall() {
    const { x, y, cols, rows, size, ratio } = this.camera;
    const width = 7 * ratio;
    this.context.beginPath();
    this.context.roundRect(
      x - width,
      y - width,
      cols * size + 2 * width,
      rows * size + 2 * width,
      1.5 * width,
    );
    this.context.fillStyle = this.colours.wall;
    this.context.fill();
  }

  /** @param {Scene} scene */
  #terrain({ terrain, cols }) {
    const { camera } = this;
    const { left, right, top, bottom } = camera.visible();
    if (!this.detailed) {
      const rows = terrain.slice(top * cols, bottom * cols);
      paintTerrain(this.context, rows, cols, camera.size, camera.corner([0, top]));
      return;
    }
    for (let row = top; row < bottom; row++) {
      for (let col = left; col < right; col++) {
        const [symbol, odd] = [terrain[row * cols + col], (row + col) % 2 === 1];
        const corner = camera.corner([col, row]);
        this.sprites.stamp(symbol + odd, (sprite) => sprite.terrain(symbol, 0, 0, odd), corner);
      }
    }
  }

  /** @param {Pair} place @param {string} symbol @param {string} look @param {(sprite: Tiles) => void} inDetail */
  #thing(place, symbol, look, inDetail) {
    const { size, width, height } = this.camera;
    const [x, y] = this.camera.corner(place);
    if (x < -size || y < -size || x > width || y > height) return;
    if (this.detailed) this.sprites.stamp(look, inDetail, [x, y]);
    else paintThing(this.context, symbol, x, y, size);
  }

  /** @param {"picked" | "crushed"} kind @param {SceneFood} food @param {number} part */
  #effect(kind, food, part) {
    const [x, y] = this.#corner(food.at);
    this.context.globalAlpha = 1 - part ** 2;
    if (kind === "picked") {
      this.tiles.food(food.symbol, x, y - this.camera.size * (0.3 + 0.5 * part));
    } else {
      for (let crumb = 0; crumb < 9; crumb++) {
        const reach = 0.35 + part * (crumb % 2 ? 0.5 : 0.3);
        const [left, top] = [Math.cos, Math.sin].map((wave) => 0.5 + reach * wave(crumb * 0.7));
        this.tiles.disc(x, y, left, top, 0.06, this.colours.food);
      }
    }
    this.context.globalAlpha = 1;
  }

  /** @param {Scene} scene @param {import("./animation.js").Animation} animation @param {Marks} marks */
  #marks(scene, animation, { chosen, lost = [], blocked = [], trail, cursor }) {
    const { tiles, colours } = this;
    /** @param {number} box */
    const cornerOf = (box) => this.camera.corner(animation.where(box, scene.boxes[box].at));
    for (const spot of blocked) tiles.ring(...this.#corner(spot), 0.04, colours.danger);
    for (const [x, y] of lost.map(cornerOf)) {
      tiles.ring(x, y, 0.04, colours.danger);
      tiles.disc(x, y, 0.16, 0.16, 0.19, "#c01b2d");
      tiles.text("×", x, y, 0.16, 0.16, 0.32, LIGHT_INK);
    }
    if (chosen !== undefined) tiles.ring(...cornerOf(chosen), 0.02, colours.player);
    if (trail) this.#arrow(trail);
    if (cursor !== undefined) tiles.ring(...this.#corner(cursor), 0, colours.accent);
  }

  /** @param {number} spot @returns {Pair} */
  #centre(spot) {
    const [x, y] = this.#corner(spot);
    return [x + this.camera.size / 2, y + this.camera.size / 2];
  }

  /** @param {number[]} spots */
  #walk(spots) {
    const { context } = this;
    context.save();
    context.beginPath();
    for (const spot of spots) context.lineTo(...this.#centre(spot));
    context.globalAlpha = 0.4;
    context.lineCap = context.lineJoin = "round";
    context.lineWidth = this.camera.size * 0.14;
    context.strokeStyle = this.colours.accent;
    context.stroke();
    context.restore();
  }

  /** On the edge between a box and where it goes, clear of both squares' symbols. @param {number[]} trail */
  #arrow(trail) {
    const { context } = this;
    const { size } = this.camera;
    const [[x0, y0], [x1, y1]] = trail.slice(-2).map((spot) => this.#centre(spot));
    this.tiles.ring(x0 - size / 2, y0 - size / 2, 0.02, this.colours.accent);
    if (x0 === x1 && y0 === y1) return; // the hint is to take food from the box
    context.save();
    context.translate(x1, y1);
    context.rotate(Math.atan2(y1 - y0, x1 - x0));
    context.scale(size / 100, size / 100);
    const arrow = new Path2D("M-68-9H-52V-24L-22 0L-52 24V9H-68Z");
    context.fillStyle = this.colours.accent;
    context.strokeStyle = this.colours.stage;
    context.lineWidth = 6;
    context.stroke(arrow);
    context.fill(arrow);
    context.restore();
  }

  /** Beside the board, or along the canvas's edges once the board has been panned past them. */
  #rulers() {
    const { context, camera } = this;
    const { left, right, top, bottom } = camera.visible();
    const margin = MARGIN * camera.ratio;
    const band = margin - 7 * camera.ratio;
    context.fillStyle = this.colours.stage;
    context.fillRect(0, 0, camera.width, band);
    context.fillRect(0, 0, band, camera.height);
    context.font = `600 ${11 * camera.ratio}px ${FONT}`;
    context.fillStyle = this.colours.muted;
    const widest = 7 + 7 * String(camera.cols - 1).length;
    const every = [1, 2, 5, 10, 25].find((n) => n * this.tiles.apparentSize >= widest) ?? 50;
    const [x, y] = [camera.x, camera.y].map((at) => Math.max(at, margin) - margin + band / 2);
    for (let col = Math.ceil(left / every) * every; col < right; col += every) {
      const at = camera.x + (col + 0.5) * camera.size;
      if (at > band) context.fillText(String(col), at, y);
    }
    for (let row = Math.ceil(top / every) * every; row < bottom; row += every) {
      const at = camera.y + (row + 0.5) * camera.size;
      if (at > band) context.fillText(String(row), x, at, band);
    }
  }
}
