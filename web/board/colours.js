// The canvas's colours: the theme's, from the style sheet, and each box's own.

import { mediaSignal } from "../dom.js";

export const DARK_INK = "#3b2016";
export const LIGHT_INK = "#ffffff";
const UNKNOWN_PAINT = "#c0c0c0";

/** The theme. Whatever is drawn follows this, and is drawn again. */
export const isDark = mediaSignal("(prefers-color-scheme: dark)");
/** @type {Record<string, string>} */
const colours = {};

/**
 * A colour of theme.css.
 * @param {string} name
 */
export function palette(name) {
  const key = isDark.peek() + name;
  colours[key] ||= getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  return colours[key];
}

const probe = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
/** @type {Map<string, {paint: string, ink: string}>} */
const paints = new Map();

/**
 * A box's paint, and an ink that can be read on it.
 * @param {string} css
 */
export function boxPaint(css) {
  const known = paints.get(css);
  if (known) return known;
  probe.fillStyle = UNKNOWN_PAINT;
  probe.fillStyle = css;
  // The canvas gives an opaque colour back in hexadecimal.
  const paint = probe.fillStyle.startsWith("#") ? probe.fillStyle : UNKNOWN_PAINT;
  const [r, g, b] = [1, 3, 5].map(
    (at) => (Number.parseInt(paint.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  const luminance = 0.2126 * r + 0.7152 * g + 0.0722 * b;
  const found = { paint, ink: luminance > 0.22 ? DARK_INK : LIGHT_INK };
  paints.set(css, found);
  return found;
}
