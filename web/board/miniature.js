// A board too small for symbols: a thumbnail, or a large level zoomed out.

import { palette } from "./colours.js";

/**
 * Paints runs of like squares at once.
 * @param {CanvasRenderingContext2D} context @param {string} terrain @param {number} cols
 * @param {number} size @param {Pair} corner
 */
export function paintTerrain(context, terrain, cols, size, [x, y]) {
  for (let row = 0; row * cols < terrain.length; row++) {
    const line = terrain.slice(row * cols, (row + 1) * cols);
    for (const { 0: run, index } of line.matchAll(/#+|[.+]+/g)) {
      context.fillStyle = run[0] === "#" ? palette().wallTop : palette().floor;
      context.fillRect(x + index * size, y + row * size, run.length * size, size);
    }
    for (const { index } of line.matchAll(/\+/g)) {
      square(context, palette().target, x + index * size, y + row * size, size, 0.3);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context @param {string} symbol of a box; anything else is a dot
 * @param {number} x @param {number} y @param {number} size
 */
export function paintThing(context, symbol, x, y, size) {
  const { accent, crate, target } = palette();
  const home = symbol === "*" || symbol === "!";
  if (home) square(context, target, x, y, size, 0.04);
  if (home || symbol === "@" || symbol === "$")
    square(context, crate, x, y, size, home ? 0.25 : 0.1);
  else square(context, accent, x, y, size, 0.36);
}

/**
 * @param {CanvasRenderingContext2D} context @param {string} colour
 * @param {number} x @param {number} y @param {number} size @param {number} margin of the size
 */
function square(context, colour, x, y, size, margin) {
  const inset = Math.floor(size * margin); // whole pixels are sharper, and quicker
  context.fillStyle = colour;
  context.fillRect(x + inset, y + inset, size - 2 * inset, size - 2 * inset);
}

/** @param {Thumbnail} thumbnail */
export function drawThumbnail({ cols, terrain, things, player }) {
  const rows = terrain.length / cols;
  const size = Math.ceil(240 / Math.max(rows, cols));
  const canvas = document.createElement("canvas");
  canvas.width = cols * size;
  canvas.height = rows * size;
  canvas.ariaHidden = "true";
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @param {number} at @returns {Pair} */
  const corner = (at) => [(at % cols) * size, Math.floor(at / cols) * size];
  paintTerrain(context, terrain, cols, size, [0, 0]);
  for (const { 0: symbol, index } of things.matchAll(/[^#.+]/g)) {
    paintThing(context, symbol, ...corner(index), size);
  }
  const [x, y] = corner(player);
  context.fillStyle = palette().player;
  context.arc(x + size / 2, y + size / 2, size * 0.42, 0, 2 * Math.PI);
  context.fill();
  return canvas;
}
