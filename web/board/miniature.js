// A board too small for pictures, as when a large level is zoomed out.

import { palette } from "./colours.js";
import { isHome } from "./looks.js";

/** @typedef {import("./sprites.js").Sprites} Sprites */

/** Paints runs of like squares at once. @param {Sprites} sprites @param {Scene} scene */
export function paintTerrain(sprites, { terrain, rows, cols, framed, glaze }) {
  const { context, camera } = sprites;
  const { x, y, size } = camera;
  const { top, bottom } = camera.visible();
  context.fillStyle = palette(glaze);
  if (framed) context.fillRect(x - 3, y - 3, cols * size + 6, rows * size + 6);
  for (let row = top; row < bottom; row++) {
    const line = terrain.slice(row * cols, (row + 1) * cols);
    for (const { 0: run, index } of line.matchAll(/#+|[.+]+/g)) {
      context.fillStyle = palette(run[0] === "#" ? glaze : "floor");
      context.fillRect(x + index * size, y + row * size, run.length * size, size);
    }
    for (const { index } of line.matchAll(/\+/g)) paintSquare(sprites, [index, row], "target", 0.3);
  }
}

/** @param {Sprites} sprites @param {Pair} place @param {string} symbol */
export function paintBox(sprites, place, symbol) {
  if (isHome(symbol)) paintSquare(sprites, place, "target", 0.04);
  paintSquare(sprites, place, "crate", isHome(symbol) ? 0.25 : 0.1);
}

/** @param {Sprites} sprites @param {Pair} place @param {string} colour of the theme @param {number} margin of a tile */
export function paintSquare({ context, camera }, [col, row], colour, margin) {
  const { x, y, size } = camera;
  const inset = Math.floor(size * margin); // whole pixels are sharper, and quicker
  const side = size - 2 * inset;
  context.fillStyle = palette(colour);
  context.fillRect(x + col * size + inset, y + row * size + inset, side, side);
}
