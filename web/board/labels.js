// The words and numbers around the pictures: names, the sum of a failed push, and the rulers.

import { FONT } from "./art.js";
import { FRAME, RULER } from "./camera.js";
import { DARK_INK, LIGHT_INK, palette } from "./colours.js";

/** @typedef {import("./sprites.js").Sprites} Sprites */

const SCALES = [1, 0.72]; // of a bubble's two lines

/** @param {Sprites} sprites @param {Scene} scene @param {Motion | undefined} motion @param {number | undefined} named */
export function paintLabels(sprites, scene, motion, named) {
  const box = scene.boxes.find(({ at }) => at === named);
  const food = scene.food.find(({ at }) => at === named);
  if (box?.weight) {
    const load = [`Weight ${box.weight}`, ...box.food.slice(0, 3), ...(box.food[3] ? ["…"] : [])];
    bubble(sprites, [box.at], DARK_INK, [box.colour, load.join(" · ")]);
  }
  if (food) bubble(sprites, [food.at], DARK_INK, [food.name, `${food.points} pts`]);
  if (motion?.overload) {
    const { sum, strength } = motion.overload;
    const row = [motion.player, ...motion.boxes.slice(0, 4).map(([, at]) => at)];
    bubble(sprites, row, "#b3192b", [sum, `Your strength is ${strength}`]);
  }
}

/**
 * Above some squares or, where there is no room, below them.
 * @param {Sprites} sprites @param {number[]} spots @param {string} colour @param {[string, string]} lines
 */
function bubble({ context, camera }, spots, colour, lines) {
  const { size, ratio } = camera;
  const corners = spots.map((spot) => camera.corner(camera.place(spot)));
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const em = Math.min(20 * ratio, Math.max(15 * ratio, size * 0.3));
  context.font = `700 ${em}px ${FONT}`;
  const widths = lines.map((line, n) => context.measureText(line).width * SCALES[n]);
  const width = Math.min(camera.width, Math.max(...widths) + 1.3 * em);
  const [height, tail] = [2.75 * em, 0.4 * em];
  const middle = (Math.min(...xs) + Math.max(...xs) + size) / 2;
  const x = Math.max(0, Math.min(camera.width - width, middle - width / 2));
  const above = Math.min(...ys) - height - tail;
  const y = above < 0 ? Math.min(camera.height - height, Math.max(...ys) + size + tail) : above;
  const [base, tip] = above < 0 ? [y + 1, y - tail] : [y + height - 1, y + height + tail];
  const shape = new Path2D(`M${middle - tail} ${base}h${2 * tail}L${middle} ${tip}z`);
  shape.roundRect(x, y, width, height, 0.6 * em);
  Object.assign(context, { fillStyle: colour, strokeStyle: LIGHT_INK, lineWidth: 3 * ratio });
  context.stroke(shape);
  context.fill(shape);
  context.fillStyle = LIGHT_INK;
  lines.forEach((line, n) => {
    context.font = `700 ${SCALES[n] * em}px ${FONT}`;
    context.fillText(line, x + width / 2, y + (0.92 + 1.05 * n) * em, width - em);
  });
}

/** Beside the board, or along the canvas's edges once the board has been panned past them. @param {Sprites} sprites */
export function paintRulers({ context, camera }) {
  const { size, ratio } = camera;
  const { left, right, top, bottom } = camera.visible();
  const band = RULER * ratio;
  context.fillStyle = palette("backdrop");
  context.fillRect(0, 0, camera.width, band);
  context.fillRect(0, 0, band, camera.height);
  context.font = `600 ${11 * ratio}px ${FONT}`;
  context.fillStyle = palette("muted");
  const widest = 7 + 7 * String(camera.cols - 1).length;
  const every = [1, 2, 5, 10, 25].find((n) => n * size >= widest * ratio) ?? 50;
  const frame = camera.corner([-FRAME.side, -FRAME.top]);
  const [x, y] = frame.map((at) => Math.max(at, band) - band / 2);
  for (let col = Math.ceil(left / every) * every; col < right; col += every) {
    const at = camera.x + (col + 0.5) * size;
    if (at > band) context.fillText(String(col), at, y);
  }
  for (let row = Math.ceil(top / every) * every; row < bottom; row += every) {
    const at = camera.y + (row + 0.5) * size;
    if (at > band) context.fillText(String(row), x, at, band);
  }
}
