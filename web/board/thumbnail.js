// A level in the picker, painted as the board paints it, on the colour --backdrop.

import { Animation } from "./animation.js";
import { Camera, FRAME } from "./camera.js";
import { Painter } from "./painter.js";
import { blankCanvas, paintWhenSeen, Sprites } from "./sprites.js";

const SIDE = 260;
const TILES = [48, 32, 20, 12, 8, 4, 2]; // few sizes, so that thumbnails share their sprites

/** @param {Thumbnail} thumbnail */
export function drawThumbnail({ things, boxes, snacks, ...ground }) {
  const { cols } = ground;
  const rows = things.length / cols;
  return drawScene({
    ...{ ...ground, rows, classic: false, playerSymbol: "=", crumbs: [] },
    boxes: [...things.matchAll(/[@*]/g)].map(({ 0: symbol, index: at }, n) => {
      const [colour, heft] = boxes[n] ?? ["", "plain"];
      return { at, symbol, colour, heft, weight: "", food: [], snacks: [] };
    }),
    food: [...things.matchAll(/[a-z]/gi)].map(({ 0: symbol, index: at }, n) => {
      return { at, symbol, snack: snacks[n] ?? "sweet", name: "", points: "" };
    }),
  });
}

/** @param {Scene} scene */
export function drawScene(scene) {
  const { rows, cols } = scene;
  const size = TILES.find((tile) => tile * Math.max(rows, cols) <= 1.3 * SIDE) ?? 1;
  const rim = Math.ceil(size * FRAME.top) + 2;
  const [width, height] = [cols * size + 2 * rim, rows * size + 2 * rim];
  const view = { rows, cols, size, width, height, x: rim, y: rim, ratio: 0.5 };
  const camera = Object.assign(new Camera(), view);
  const context = blankCanvas(width, height);
  const still = new Animation(scene, [], (spot) => camera.place(spot));
  const painter = new Painter(new Sprites(context, camera));
  return paintWhenSeen(context, () => painter.paintScene(scene, still, {}, [0, 0]));
}
