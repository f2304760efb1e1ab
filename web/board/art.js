// Draws the pictures of pieces.svg and snacks.svg on a canvas. As images they would load late, and
// know neither the theme nor a box's colour, so their shapes are traced here. A picture may use g,
// use, path, rect, circle, ellipse and text, with fill, stroke, stroke-width, opacity and transform.
// The caller may give variables, such as a box's paint. In a colour, var(--name) is a variable or
// else a colour of the theme. In a text or a link, {name} is a variable.

import { DARK_INK, palette } from "./colours.js";
import pieces from "./pieces.svg" with { type: "text" };
import snacks from "./snacks.svg" with { type: "text" };

/** @typedef {Record<string, string>} Variables */

export const FONT = 'ui-rounded, "SF Pro Rounded", system-ui, sans-serif';
/** @type {Record<string, number>} */
const SMALL_GLYPHS = { "*": 1.5, "=": 1.4 }; // and how much to enlarge them

const sheets = new DOMParser().parseFromString(`<g>${pieces}${snacks}</g>`, "image/svg+xml");

/**
 * Draws a picture on a square of 100 at the origin.
 * @param {CanvasRenderingContext2D} context
 * @param {string} id
 * @param {Variables} variables
 */
export function draw(context, id, variables) {
  Object.assign(context, { fillStyle: "transparent", strokeStyle: DARK_INK, lineWidth: 3.5 });
  context.lineCap = "round";
  context.lineJoin = "round";
  trace(context, sheets.getElementById(id), variables);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Element | null} node
 * @param {Variables} variables
 */
function trace(context, node, variables) {
  if (!(node instanceof SVGGraphicsElement)) throw new Error("a picture is missing");
  /** @param {string} name */
  const get = (name) => node.getAttribute(name);
  /** @param {string | null} text */
  const filled = (text) => (text ?? "").replace(/{(\w+)}/, (_, name) => variables[name]);
  /** @param {string | null} colour */
  const paint = (colour) =>
    colour?.replace(/none|var\(--(\w+)\)/, (_, name) =>
      name ? (variables[name] ?? palette(name)) : "transparent",
    );
  context.save();
  context.fillStyle = paint(get("fill")) ?? context.fillStyle;
  context.strokeStyle = paint(get("stroke")) ?? context.strokeStyle;
  context.lineWidth = Number(get("stroke-width") ?? context.lineWidth);
  context.globalAlpha *= Number(get("opacity") ?? 1);
  for (const { matrix: m } of node.transform.baseVal) {
    context.transform(m.a, m.b, m.c, m.d, m.e, m.f);
  }
  // A round shape has a centre in place of a corner, and a circle has one radius.
  const x = Number(get("x") ?? get("cx"));
  const y = Number(get("y") ?? get("cy"));
  const rx = Number(get("rx") ?? get("r"));
  const ry = Number(get("ry") ?? get("r"));
  const { tagName } = node;
  const shape = new Path2D(get("d") ?? "");
  if (tagName === "rect") shape.roundRect(x, y, Number(get("width")), Number(get("height")), rx);
  if (tagName === "circle" || tagName === "ellipse") shape.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  context.fill(shape);
  context.stroke(shape);
  if (tagName === "use") {
    const id = filled(get("href")).slice(1);
    trace(context, sheets.getElementById(id), variables);
  }
  if (tagName === "text") {
    const size = Number(get("font-size"));
    const widest = Number(get("textLength") ?? 100);
    write(context, filled(node.textContent), [x, y], size, widest);
  }
  for (const child of node.children) {
    trace(context, child, variables);
  }
  context.restore();
}

/**
 * Writes text upright even in a mirrored picture, and centred by its ink, since fonts place * and =
 * as they like.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {Pair} centre
 * @param {number} size
 * @param {number} widest
 */
function write(context, text, [x, y], size, widest) {
  const matrix = context.getTransform();
  const at = matrix.transformPoint({ x, y });
  const scale = Math.hypot(matrix.c, matrix.d);
  context.resetTransform();
  context.font = `700 ${size * scale * (SMALL_GLYPHS[text] ?? 1)}px ${FONT}`;
  context.textAlign = "center";
  const ink = context.measureText(text);
  const drop = (ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2;
  context.fillText(text, at.x, at.y + drop, widest * scale);
}
