// A level in the picker, painted as the board paints it, on the colour --backdrop.

import { Animation } from "./animation.js";
import { Camera, FRAME } from "./camera.js";
import { Painter } from "./painter.js";
import { smallPicture } from "./sprites.js";
import { stampsOf } from "./stamps.js";

const LONGEST_SIDE = 338; // pixels
const TILES = [48, 32, 20, 12, 8, 4, 2]; // few sizes, so that thumbnails share their sprites

/** @param {Scene} level */
export function drawThumbnail(level) {
  const scene = { ...level, boxes: level.boxes.map((box) => ({ ...box, weight: "" })) };
  const { rows, cols } = scene;
  const size = TILES.find((tile) => tile * Math.max(rows, cols) <= LONGEST_SIDE) ?? 1;
  const rim = Math.ceil(size * FRAME.top) + 2;
  const width = cols * size + 2 * rim;
  const height = rows * size + 2 * rim;
  // Nobody reads a thumbnail's symbols, and the low ratio keeps pictures on smaller tiles.
  const view = { rows, cols, size, width, height, x: rim, y: rim, ratio: 0.5 };
  const camera = Object.assign(new Camera(), view);
  return smallPicture(JSON.stringify(scene), [width, height], (context) => {
    const stamps = stampsOf(camera, scene, new Animation(scene, [], camera), {}, [0, 0]);
    new Painter(context, camera).paint({ scene, stamps });
  });
}
