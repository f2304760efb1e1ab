// The canvas's colours: the theme's, from the style sheet, and each box's own.

const NAMES = /** @type {const} */ ([
  "floor",
  "floorAlt",
  "dot",
  "wall",
  "wallTop",
  "wallInk",
  "target",
  "player",
  "food",
  "crate",
  "accent",
  "danger",
  "muted",
  "stage",
]);

/** @typedef {Record<(typeof NAMES)[number], string>} Palette */

export const DARK_INK = "#22140c";
export const LIGHT_INK = "#ffffff";

/** @type {Palette | undefined} */
let theme;
const darkness = matchMedia("(prefers-color-scheme: dark)");
darkness.addEventListener("change", () => {
  theme = undefined;
});

/** @param {() => void} redraw */
export function onThemeChange(redraw) {
  darkness.addEventListener("change", redraw);
}

export function palette() {
  if (!theme) {
    const style = getComputedStyle(document.documentElement);
    const values = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`)]);
    theme = /** @type {Palette} */ (Object.fromEntries(values));
  }
  return theme;
}

const probe = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
/** @type {Map<string, {fill: string, ink: string}>} */
const paints = new Map();

/** A box's fill, and an ink that can be read on it. @param {string} colour any word */
export function boxPaint(colour) {
  if (!colour) return { fill: palette().crate, ink: DARK_INK };
  let paint = paints.get(colour);
  if (!paint) {
    paint = cssPaint(colour) ?? { fill: steadyColour(colour.toLowerCase()), ink: DARK_INK };
    paints.set(colour, paint);
  }
  return paint;
}

/** @param {string} colour */
function cssPaint(colour) {
  probe.fillStyle = "transparent";
  if (!/^currentcolor$/i.test(colour)) probe.fillStyle = colour;
  const fill = probe.fillStyle;
  if (!fill.startsWith("#")) return undefined; // not a colour, or not an opaque one
  const [r, g, b] = [1, 3, 5].map(
    (at) => (Number.parseInt(fill.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  return { fill, ink: 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.2 ? DARK_INK : LIGHT_INK };
}

/** @param {string} word */
function steadyColour(word) {
  let hash = 0;
  for (const letter of word) hash = (hash * 31 + (letter.codePointAt(0) ?? 0)) % 100_003;
  // The golden angle keeps the hues of box1, box2, … far apart.
  return `hsl(${Math.round((hash * 137.508) % 360)} 48% 68%)`;
}
