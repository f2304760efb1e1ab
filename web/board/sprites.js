// Pictures drawn once and then copied, which is several times quicker than drawing them afresh.

import { guard } from "lit-html/directives/guard.js";
import { draw } from "./art.js";
import { isDark } from "./colours.js";

/**
 * @typedef {object} Look how a thing is drawn
 * @property {string[]} layers the ids of its pictures, from the lowest up
 * @property {import("./art.js").Variables} [variables]
 * @property {boolean} [mirrored]
 * @property {number} [angle]
 */

const MOST_PIXELS = 16_000_000;
const MOST_SPRITES = 2000;
const OVERHANG = 0.16; // of a tile: how far a picture may reach past its square

/**
 * Shared by boards and thumbnails.
 * @type {Map<string, HTMLCanvasElement>}
 */
const sprites = new Map();
let pixels = 0;

function forgetSprites() {
  sprites.clear();
  pixels = 0;
}

/**
 * Repaints a canvas after a reset of the GPU.
 * A reset empties every canvas, the sprites among them.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} repaint called once it can be painted again
 */
export function onReset(canvas, repaint) {
  canvas.addEventListener("contextlost", forgetSprites);
  canvas.addEventListener("contextrestored", repaint);
}

/**
 * @param {number} width
 * @param {number} height
 */
function blankCanvas(width, height) {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width, height, ariaHidden: "true" });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * A tile, drawn on a square of 100 the first time that its name is asked for at this size.
 * @param {string} name
 * @param {number} size in pixels
 * @param {number} margin in pixels
 * @param {(context: CanvasRenderingContext2D) => void} paint
 */
export function sprite(name, size, margin, paint) {
  const key = `${isDark.peek()} ${size} ${name}`;
  const known = sprites.get(key);
  if (known) return known;
  if (pixels > MOST_PIXELS || sprites.size > MOST_SPRITES) forgetSprites();
  const context = blankCanvas(size + 2 * margin, size + 2 * margin);
  context.setTransform(size / 100, 0, 0, size / 100, margin, margin);
  paint(context);
  const { canvas } = context;
  onReset(canvas, forgetSprites);
  pixels += canvas.width * canvas.height;
  sprites.set(key, canvas);
  return canvas;
}

/**
 * The sprite of a thing. Its square is in the middle.
 * @param {Look} look
 * @param {number} size of a tile
 */
export function spriteOf({ layers, variables = {}, mirrored, angle = 0 }, size) {
  const name = `${layers} ${Object.values(variables)} ${mirrored} ${angle}`;
  return sprite(name, size, Math.ceil(size * OVERHANG), (pen) => {
    pen.transform(mirrored ? -1 : 1, 0, 0, 1, 50, 50);
    pen.rotate(angle);
    pen.translate(-50, -50);
    for (const layer of layers) {
      draw(pen, layer, variables);
    }
  });
}

/**
 * A canvas for a template, which is kept until its name or the theme changes. It is painted once it
 * is in sight: most small pictures start out of sight, and painting all would hold up the page.
 * @param {string} name
 * @param {Pair} size in pixels
 * @param {(context: CanvasRenderingContext2D) => void} paint
 */
export function smallPicture(name, size, paint) {
  return guard([name, isDark.value], () => {
    const context = blankCanvas(...size);
    new IntersectionObserver((entries, observer) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      onReset(context.canvas, () => paint(context));
      paint(context);
    }).observe(context.canvas);
    return context.canvas;
  });
}
