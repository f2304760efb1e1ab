// Puts frames on a canvas. It paints only the area in which a frame differs from the one before,
// since a step changes a few squares, and painting them all would keep a phone warm.

import { isDark, palette } from "./colours.js";
import { paintGround, paintPlainGround } from "./ground.js";
import { paintArrows, paintBubble, paintRoute, paintRulers } from "./overlays.js";

/** @typedef {import("./camera.js").Area} Area */
/** @typedef {import("./stamps.js").Stamp} Stamp */
/**
 * @typedef {object} Frame
 * @property {Scene} scene for its ground
 * @property {Stamp[]} stamps
 * @property {import("./overlays.js").Bubble[]} [bubbles]
 * @property {import("./overlays.js").Arrow[]} [arrows]
 * @property {Paths} [route]
 * @property {boolean} [hasRulers]
 */

export class Painter {
  /** What is on the canvas. `setting` names all of it but the terrain and the stamps. */
  #painted = { setting: "", terrain: "", stamps: /** @type {Stamp[]} */ ([]) };
  #context;
  #camera;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import("./camera.js").Camera} camera
   */
  constructor(context, camera) {
    this.#context = context;
    this.#camera = camera;
  }

  /** Has the next frame painted whole, since the canvas has been emptied. */
  reset() {
    this.#painted.setting = "";
  }

  /** @param {Frame} frame */
  paint(frame) {
    const { scene, stamps, ...overlays } = frame;
    const { terrain, framed, glaze } = scene;
    const setting = JSON.stringify([this.#camera, isDark.peek(), framed, glaze, overlays]);
    const before = this.#painted;
    this.#painted = { setting, terrain, stamps };
    const isSameGround = setting === before.setting && terrain === before.terrain;
    const area = isSameGround ? changedArea(before.stamps, stamps) : this.#camera.view;
    if (area) this.#paintArea(frame, area);
  }

  /**
   * @param {Frame} frame
   * @param {Area} area
   */
  #paintArea({ scene, stamps, bubbles = [], arrows = [], route, hasRulers }, area) {
    const context = this.#context;
    const camera = this.#camera;
    context.save();
    context.beginPath();
    context.rect(area.x, area.y, area.width, area.height);
    context.clip();
    context.fillStyle = palette("backdrop");
    context.fill();
    if (camera.showsPictures) {
      paintGround(context, camera, scene, area);
    } else {
      paintPlainGround(context, camera, scene, area);
    }
    for (const stamp of stamps) {
      if (overlap(stamp, area)) paintStamp(context, stamp);
    }
    context.globalAlpha = 1;
    if (arrows.length) paintArrows(context, camera, arrows);
    if (route) paintRoute(context, camera, route);
    if (hasRulers) paintRulers(context, camera);
    for (const bubble of bubbles) {
      paintBubble(context, camera, bubble);
    }
    context.restore();
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Stamp} stamp
 */
function paintStamp(context, { fill, x, y, width, height, opacity }) {
  context.globalAlpha = opacity;
  if (typeof fill === "string") {
    context.fillStyle = fill;
    context.fillRect(x, y, width, height);
  } else {
    context.drawImage(fill, x, y, width, height);
  }
}

/**
 * The area around all the stamps that differ, if any do.
 * @param {Stamp[]} before
 * @param {Stamp[]} after
 */
function changedArea(before, after) {
  /** @type {Area | undefined} */
  let area;
  for (let n = 0; n < Math.max(before.length, after.length); n++) {
    if (before[n] && after[n] && isSame(before[n], after[n])) continue;
    for (const stamp of [before[n], after[n]]) {
      if (stamp) area = union(area ?? stamp, stamp);
    }
  }
  return area;
}

/**
 * @param {Stamp} a
 * @param {Stamp} b
 */
function isSame(a, b) {
  const isSameArea = a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
  return isSameArea && a.fill === b.fill && a.opacity === b.opacity;
}

/**
 * @param {Area} a
 * @param {Area} b
 * @returns {Area}
 */
function union(a, b) {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  const height = Math.max(a.y + a.height, b.y + b.height) - y;
  return { x, y, width, height };
}

/**
 * @param {Area} a
 * @param {Area} b
 */
function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
