// What lies over the pictures: bubbles of words, a hint's arrows, a box's route, and the rulers.

import { FONT } from "./art.js";
import { FRAME, RULER } from "./camera.js";
import { boxPaint, DARK_INK, LIGHT_INK, palette } from "./colours.js";

/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {{spots: number[], colour: string, lines: [string, string]}} Bubble */
/** @typedef {{from: number, to: number, paint: string}} Arrow */

const CENTRED = { textAlign: "center", textBaseline: "middle" };
const LINE_SCALES = [1, 0.72]; // of a bubble's two lines
const MOST_FOOD_NAMED = 3;
const MOST_BOXES_SPANNED = 4;
const OVERLOAD_COLOUR = "#b3192b";
const PLAIN_PAINTS = ["#e5484d", "#2f7de1", "#f5c400", "#a855d6", "#19a974", "#f58220"];
const BEND = 0.45; // of a tile, so that arrows along one row stay apart

/**
 * The name of what is on a spot, and the sum of a push that was too heavy.
 * @param {Scene} scene
 * @param {Motion | undefined} motion
 * @param {number | undefined} named
 * @param {boolean} isForCommands whether to give a box's name in commands too
 */
export function bubblesOf(scene, motion, named, isForCommands) {
  /** @type {Bubble[]} */
  const bubbles = [];
  const box = scene.boxes.find(({ at }) => at === named);
  if (box?.weight) {
    const load = [`Weight ${box.weight}`, ...box.food.slice(0, MOST_FOOD_NAMED)];
    if (box.food.length > MOST_FOOD_NAMED) load.push("…");
    const name = isForCommands ? `${box.name} (${box.colour})` : box.name;
    bubbles.push({ spots: [box.at], colour: DARK_INK, lines: [name, load.join(" · ")] });
  }
  const food = scene.food.find(({ at }) => at === named);
  if (food) {
    bubbles.push({ spots: [food.at], colour: DARK_INK, lines: [food.name, `${food.points} pts`] });
  }
  if (motion?.overload) {
    const { sum, strength } = motion.overload;
    const spots = [motion.player, ...motion.boxes.slice(0, MOST_BOXES_SPANNED).map(([, at]) => at)];
    bubbles.push({ spots, colour: OVERLOAD_COLOUR, lines: [sum, `Your strength is ${strength}`] });
  }
  return bubbles;
}

/**
 * Paints a bubble above its squares or, where there is no room, below them.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Bubble} bubble
 */
export function paintBubble(context, camera, { spots, colour, lines }) {
  const { size, ratio } = camera;
  const corners = spots.map((spot) => camera.corner(camera.place(spot)));
  const xs = corners.map(([x]) => x);
  const ys = corners.map(([, y]) => y);
  const em = Math.min(20 * ratio, Math.max(15 * ratio, size * 0.3));
  Object.assign(context, { font: `700 ${em}px ${FONT}`, ...CENTRED });
  const widths = lines.map((line, n) => context.measureText(line).width * LINE_SCALES[n]);
  const width = Math.min(camera.width, Math.max(...widths) + 1.3 * em);
  const height = 2.75 * em;
  const tail = 0.4 * em;
  const middle = (Math.min(...xs) + Math.max(...xs) + size) / 2;
  const x = Math.max(0, Math.min(camera.width - width, middle - width / 2));
  const above = Math.min(...ys) - height - tail;
  const below = Math.min(camera.height - height, Math.max(...ys) + size + tail);
  const isAbove = above >= 0;
  const y = isAbove ? above : below;
  const base = isAbove ? y + height - 1 : y + 1;
  const tip = isAbove ? y + height + tail : y - tail;
  const shape = new Path2D(`M${middle - tail} ${base}h${2 * tail}L${middle} ${tip}z`);
  shape.roundRect(x, y, width, height, 0.6 * em);
  Object.assign(context, { fillStyle: colour, strokeStyle: LIGHT_INK, lineWidth: 3 * ratio });
  context.stroke(shape);
  context.fill(shape);
  context.fillStyle = LIGHT_INK;
  lines.forEach((line, n) => {
    context.font = `700 ${LINE_SCALES[n] * em}px ${FONT}`;
    context.fillText(line, x + width / 2, y + (0.92 + 1.05 * n) * em, width - em);
  });
}

/**
 * An arrow from each of these boxes to its target, in the box's paint if it has one.
 * @param {Scene} scene
 * @param {number[][]} [goals]
 * @returns {Arrow[]}
 */
export function arrowsOf(scene, goals = []) {
  return goals.map(([box, to], n) => {
    const { at, paint } = scene.boxes[box];
    return { from: at, to, paint: paint ? boxPaint(paint).paint : PLAIN_PAINTS[n] };
  });
}

/**
 * Paints a frame round each target, and over those a curve from each box that has not arrived.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Arrow[]} arrows
 */
export function paintArrows(context, camera, arrows) {
  const { size, ratio } = camera;
  const lineWidth = Math.max(2 * ratio, 0.07 * size);
  /** @param {number} spot */
  const middle = (spot) => camera.corner(camera.place(spot)).map((at) => at + size / 2);
  /**
   * @param {Path2D} shape
   * @param {string} paint
   */
  function outline(shape, paint) {
    Object.assign(context, { strokeStyle: DARK_INK, lineWidth: lineWidth + 3 * ratio });
    context.stroke(shape);
    Object.assign(context, { strokeStyle: paint, lineWidth });
    context.stroke(shape);
  }
  context.save();
  Object.assign(context, { lineCap: "round", lineJoin: "round" });
  for (const { to, paint } of arrows) {
    const [x, y] = middle(to);
    const frame = new Path2D();
    frame.roundRect(x - 0.44 * size, y - 0.44 * size, 0.88 * size, 0.88 * size, 0.16 * size);
    outline(frame, paint);
  }
  for (const { from, to, paint } of arrows) {
    if (from !== to) outline(curvedArrow(middle(from), middle(to), size), paint);
  }
  context.restore();
}

/**
 * @param {number[]} from the middle of a square
 * @param {number[]} to
 * @param {number} size of a tile
 */
function curvedArrow([x0, y0], [x1, y1], size) {
  const angle = Math.atan2(y1 - y0, x1 - x0);
  const bend = BEND * Math.sqrt(size * Math.hypot(x1 - x0, y1 - y0));
  const bendX = (x0 + x1) / 2 + bend * Math.sin(angle);
  const bendY = (y0 + y1) / 2 - bend * Math.cos(angle);
  // It starts with a dot near the box's edge, so that the weight can still be read.
  const leaving = Math.atan2(bendY - y0, bendX - x0);
  const tailX = x0 + 0.3 * size * Math.cos(leaving);
  const tailY = y0 + 0.3 * size * Math.sin(leaving);
  const shape = new Path2D();
  shape.arc(tailX, tailY, 0.035 * size, 0, 2 * Math.PI);
  shape.moveTo(tailX, tailY);
  shape.quadraticCurveTo(bendX, bendY, x1, y1);
  const backward = Math.atan2(bendY - y1, bendX - x1);
  for (const barb of [backward - 0.6, backward + 0.6]) {
    shape.moveTo(x1, y1);
    shape.lineTo(x1 + 0.22 * size * Math.cos(barb), y1 + 0.22 * size * Math.sin(barb));
  }
  return shape;
}

/**
 * Paints a solid line for the box's path, and a dotted one for the player's.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Paths} route
 */
export function paintRoute(context, camera, { player, box }) {
  const { size } = camera;
  /** @param {number[]} spots */
  function lineThrough(spots) {
    const line = new Path2D();
    for (const spot of spots) {
      const [x, y] = camera.corner(camera.place(spot));
      line.lineTo(x + size / 2, y + size / 2);
    }
    return line;
  }
  context.save();
  Object.assign(context, { strokeStyle: palette("player"), lineCap: "round", lineJoin: "round" });
  context.lineWidth = 0.18 * size;
  context.stroke(lineThrough(box));
  context.lineWidth = 0.11 * size;
  context.setLineDash([0, size / 4]);
  context.stroke(lineThrough(player));
  context.restore();
}

/**
 * Paints the numbers of the rows and columns beside the board, or along the canvas's edges once the
 * board has been panned past them.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 */
export function paintRulers(context, camera) {
  const { size, ratio } = camera;
  const { left, right, top, bottom } = camera.squaresIn(camera.view);
  const band = RULER * ratio;
  context.fillStyle = palette("backdrop");
  context.fillRect(0, 0, camera.width, band);
  context.fillRect(0, 0, band, camera.height);
  Object.assign(context, { font: `600 ${11 * ratio}px ${FONT}`, ...CENTRED });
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
