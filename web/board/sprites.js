// Pictures drawn once and then copied, which is several times quicker than drawing them afresh.

import { draw } from "./art.js";
import { theme } from "./colours.js";

/** @typedef {{layers: string[], slots?: import("./art.js").Slots, mirrored?: boolean, angle?: number}} Look */

const MOST_PIXELS = 16_000_000;
const MOST_SPRITES = 2000;
const OVERHANG = 0.16; // of a tile: how far a picture may reach past its square

/** Shared by boards, thumbnails and legends. @type {Map<string, HTMLCanvasElement>} */
const drawn = new Map();
let pixels = 0;

function forget() {
  drawn.clear();
  pixels = 0;
}

/** @param {number} width @param {number} height */
export function blankCanvas(width, height) {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width, height, ariaHidden: "true" });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

export class Sprites {
  /** @param {CanvasRenderingContext2D} context @param {import("./camera.js").Camera} camera */
  constructor(context, camera) {
    this.context = context;
    this.camera = camera;
  }

  /**
   * A tile, drawn on a square of 100 the first time that its key is asked for.
   * @param {string} key @param {number} margin in pixels
   * @param {(context: CanvasRenderingContext2D) => void} paint
   */
  sprite(key, margin, paint) {
    const { size } = this.camera;
    let sprite = drawn.get(theme.peek() + size + key);
    if (!sprite) {
      if (pixels > MOST_PIXELS || drawn.size > MOST_SPRITES) forget();
      const context = blankCanvas(size + 2 * margin, size + 2 * margin);
      context.setTransform(size / 100, 0, 0, size / 100, margin, margin);
      paint(context);
      sprite = context.canvas;
      pixels += sprite.width ** 2;
      drawn.set(theme.peek() + size + key, sprite);
    }
    return sprite;
  }

  /** @param {Look} look */
  picture({ layers, slots = {}, mirrored, angle = 0 }) {
    const key = ` ${layers} ${Object.values(slots)} ${mirrored} ${angle}`;
    return this.sprite(key, Math.ceil(this.camera.size * OVERHANG), (pen) => {
      pen.transform(mirrored ? -1 : 1, 0, 0, 1, 50, 50);
      pen.rotate(angle);
      pen.translate(-50, -50);
      for (const layer of layers) draw(pen, layer, slots);
    });
  }

  /** @param {Look} look @param {Pair} place column and row @param {Pair} [stretch] about its middle */
  stamp(look, place, [wide, tall] = [1, 1]) {
    const [sprite, margin] = [this.picture(look), Math.ceil(this.camera.size * OVERHANG)];
    const [x, y] = this.camera.corner(place);
    const side = sprite.width;
    const [left, top] = [x + (side * (1 - wide)) / 2, y + (side * (1 - tall)) / 2].map(Math.round);
    this.context.drawImage(sprite, left - margin, top - margin, side * wide, side * tall);
  }
}

/**
 * Most small pictures start out of sight, and painting them all would hold up the page.
 * @param {CanvasRenderingContext2D} context @param {() => void} paint @returns its canvas
 */
export function paintWhenSeen({ canvas }, paint) {
  new IntersectionObserver((entries, observer) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    paint();
  }).observe(canvas);
  return canvas;
}
