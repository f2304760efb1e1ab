// A board too small for symbols: a thumbnail, or a large level zoomed out.

import { palette } from "./colours.js";

/** @type {Record<string, keyof import("./colours.js").Palette>} */
const COLOUR_OF = { "#": "wallTop", ".": "floor", "+": "target", "@": "crate", $: "crate" };

/**
 * Paints runs of like squares at once.
 * @param {CanvasRenderingContext2D} context @param {string} terrain @param {number} cols
 * @param {number} size @param {Pair} corner
 */
export function paintTerrain(context, terrain, cols, size, [x, y]) {
  for (let row = 0; row * cols < terrain.length; row++) {
    const line = terrain.slice(row * cols, (row + 1) * cols);
    for (const { 0: run, index } of line.matchAll(/#+|\.+|\++/g)) {
      context.fillStyle = palette()[COLOUR_OF[run[0]]];
      context.fillRect(x + index * size, y + row * size, run.length * size, size);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context @param {string} symbol of a box or of food
 * @param {number} x @param {number} y @param {number} size
 */
export function paintThing(context, symbol, x, y, size) {
  const isFood = /[a-z]/i.test(symbol);
  const inset = size * (isFood ? 0.3 : COLOUR_OF[symbol] ? 0.08 : 0.22); // a target shows around its box
  context.fillStyle = isFood ? palette().accent : palette().crate;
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
