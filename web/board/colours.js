// The canvas's colours: the theme's, from the style sheet, and each box's own.

import { signal } from "@preact/signals-core";

export const DARK_INK = "#3b2016";
export const LIGHT_INK = "#ffffff";
const UNKNOWN_PAINT = "#c0c0c0";

/** "light" or "dark". Whatever is drawn follows this, and is drawn again. */
export const theme = signal("light");
/** @type {Record<string, string>} */
const colours = {};

export function followTheme() {
  const darkness = matchMedia("(prefers-color-scheme: dark)");
  function update() {
    theme.value = darkness.matches ? "dark" : "light";
  }
  darkness.onchange = update;
  update();
}

/**
 * A colour of theme.css.
 * @param {string} name
 */
export function palette(name) {
  const key = theme.peek() + name;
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
  let paint = paints.get(css);
  if (!paint) {
    paint = withInk(css);
    paints.set(css, paint);
  }
  return paint;
}

/** @param {string} css */
function withInk(css) {
  probe.fillStyle = UNKNOWN_PAINT;
  probe.fillStyle = css;
  // The canvas gives an opaque colour back in hexadecimal.
  const paint = probe.fillStyle.startsWith("#") ? probe.fillStyle : UNKNOWN_PAINT;
  const [r, g, b] = [1, 3, 5].map(
    (at) => (Number.parseInt(paint.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  const luminance = 0.2126 * r + 0.7152 * g + 0.0722 * b;
  return { paint, ink: luminance > 0.22 ? DARK_INK : LIGHT_INK };
}
