// Floor and walls. A tile of ground lies where four squares meet, so that a few dozen sprites join
// any walls into rooms with round corners.

import { draw } from "./art.js";
import { FRAME } from "./camera.js";
import { palette } from "./colours.js";

// The south-east square of the four, and what it holds of the wall. The others are its mirrors.
const SQUARE = new Path2D("M0 0H99V99H0z");
const PILLAR = new Path2D("M22 0H99V99H0V22Q0 0 22 0z");
const NOOK = new Path2D("M0 0H18Q0 0 0 18z");
const FACE = 19; // the height of a wall's side, in hundredths of a tile

/** @param {import("./sprites.js").Sprites} sprites @param {Scene} scene */
export function paintGround(sprites, { terrain, rows, cols, framed, glaze }) {
  const { camera, context } = sprites;
  const { left, right, top, bottom } = camera.visible();
  const beyond = framed ? "#" : "-";
  /** @param {number} col @param {number} row */
  const at = (col, row) =>
    col < 0 || row < 0 || col >= cols || row >= rows ? beyond : terrain[row * cols + col];
  for (let row = top; row <= bottom; row++) {
    for (let col = left; col <= right; col++) {
      const around = at(col - 1, row - 1) + at(col, row - 1) + at(col - 1, row) + at(col, row);
      const [four, odd] = [around.replaceAll("+", "."), (row + col) % 2];
      const sprite = sprites.sprite(four + odd + glaze, 0, (pen) => meeting(pen, four, odd, glaze));
      const [x, y] = camera.corner([col - 0.5, row - 0.5]);
      context.drawImage(sprite, Math.round(x), Math.round(y));
    }
  }
  if (framed) paintFrame(sprites);
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) {
      if (at(col, row) === "#") sprites.stamp({ layers: ["wall"] }, [col, row]);
      if (at(col, row) === "+") sprites.stamp({ layers: ["target", "plus"] }, [col, row]);
    }
  }
}

/** @param {CanvasRenderingContext2D} pen @param {string} four squares, in reading order @param {number} odd @param {string} glaze */
function meeting(pen, four, odd, glaze) {
  const wall = new Path2D();
  const lone = four.split("#").length === 2;
  // Of a square's number, one bit says east and the other south.
  for (const n of [0, 1, 2, 3]) {
    const mirror = { a: n & 1 ? 1 : -1, d: n & 2 ? 1 : -1, e: 50, f: 50 };
    if (four[n] === "#") wall.addPath(lone ? PILLAR : SQUARE, mirror);
    else if (four[n ^ 1] === "#" && four[n ^ 2] === "#") wall.addPath(NOOK, mirror);
    if (four[n] === "-" || !four.includes(".")) continue;
    pen.save();
    pen.translate(n & 1 ? 50 : -50, n & 2 ? 50 : -50);
    pen.fillStyle = palette((n ^ (n >> 1) ^ odd) & 1 ? "floorAlt" : "floor");
    pen.fillRect(-1, -1, 102, 102);
    draw(pen, "floor", {});
    pen.restore();
  }
  /** @param {number} down @param {string} colour */
  function layer(down, colour) {
    const shifted = new Path2D();
    shifted.addPath(wall, { f: down });
    pen.fillStyle = palette(colour);
    pen.fill(shifted);
    return shifted;
  }
  layer(9, "wallShadow");
  Object.assign(pen, { strokeStyle: palette("wallEdge"), lineWidth: 5, lineJoin: "round" });
  pen.stroke(wall);
  // Wafer and cream, under a coat of glaze.
  pen.clip(layer(0, "wafer"));
  layer(-0.3 * FACE, "cream");
  layer(-0.55 * FACE, "wafer");
  layer(-0.85 * FACE, "wallEdge");
  pen.clip(layer(-FACE, glaze));
  layer(-FACE, "wallShine");
  layer(4, glaze);
}

/** Trims the outer wall, of which the ground drew half a tile. @param {import("./sprites.js").Sprites} sprites */
function paintFrame({ context, camera }) {
  const { size, cols, rows } = camera;
  const [x, y] = camera.corner([-FRAME.side, -FRAME.top]);
  const [width, height] = [cols + 2 * FRAME.side, rows + FRAME.top + FRAME.side];
  const [edge, outside] = [new Path2D(), new Path2D()];
  edge.roundRect(x, y, width * size, height * size, 0.34 * size);
  outside.rect(x - size / 2, y - size / 2, (width + 1) * size, (height + 1) * size);
  outside.addPath(edge);
  context.fillStyle = palette("backdrop");
  context.fill(outside, "evenodd");
  Object.assign(context, { strokeStyle: palette("wallEdge"), lineWidth: 0.03 * size });
  context.stroke(edge);
}
