// The symbols, drawn as the board draws them.

import { computed } from "@preact/signals-core";
import { html } from "lit-html";
import { draw } from "./art.js";
import { palette } from "./colours.js";
import { boxLook, foodLook, playerLook } from "./looks.js";
import { smallPicture } from "./sprites.js";

/** @type {[string, string][]} */
const MEANINGS = [
  ["=", "You"],
  ["@", "Box"],
  ["+", "Target"],
  ["*", "Box on target"],
  ["$", "Box with food"],
  ["!", "Box, food, target"],
  ["a", "Food"],
  ["A", "Food on target"],
  ["#", "Wall"],
  [".", "Floor"],
];

/** @type {[string, SceneBox["heft"], string, string][]} */
const HEFTS = [
  ["30", "light", "gold", "Up to half your strength"],
  ["80", "heavy", "tomato", "More than half"],
  ["150", "immovable", "skyblue", "Too heavy to move"],
];

/**
 * A picture for use beside text.
 * @param {import("./sprites.js").Look} look
 * @param {string} [ground]
 */
export function icon({ layers, variables = {} }, ground = "transparent") {
  return smallPicture(`${layers} ${Object.values(variables)} ${ground}`, [112, 112], (context) => {
    context.fillStyle = ground;
    context.fillRect(0, 0, 112, 112);
    context.translate(6, 10);
    for (const layer of layers) {
      draw(context, layer, variables);
    }
  });
}

/**
 * The icon of one of the board's symbols, or of a box with this weight.
 * @param {string} symbol
 */
export function sample(symbol) {
  if (symbol === "#") return icon({ layers: ["wall"] }, palette("chocolate"));
  if (/^\d/.test(symbol)) {
    const box = boxLook({ symbol: "@", weight: symbol, heft: "light", paint: "gold" }, false);
    return icon(box, palette("floor"));
  }
  /** @type {import("./sprites.js").Look} */
  let look = { layers: [symbol === "+" ? "plus" : "floor"] };
  if ("aA".includes(symbol)) look = foodLook({ symbol, snack: "donut" });
  if ("=P".includes(symbol)) look = playerLook(symbol);
  if ("@*$!".includes(symbol)) look = boxLook({ symbol, paint: "", weight: "", heft: "plain" });
  if ("$!".includes(symbol)) look.layers.push("rider0");
  if ("+A".includes(symbol)) look.layers.unshift("target");
  return icon({ ...look, variables: { ...look.variables, snack: "donut" } }, palette("floor"));
}

export const hefts = () =>
  HEFTS.map(
    ([weight, heft, paint, words]) =>
      html`<li>${icon(boxLook({ symbol: "@", weight, heft, paint }))}${words}</li>`,
  );

/**
 * Gives the legend's items, to be drawn.
 * @param {() => string} playerSymbol
 */
export function legend(playerSymbol) {
  const player = computed(playerSymbol);
  return () =>
    MEANINGS.map(([standard, meaning]) => {
      const symbol = standard === "=" ? player.value : standard;
      return html`<li class=${"+*$!A".includes(symbol) ? "only-2" : ""}>
        ${sample(symbol)}<code>${symbol}</code>${meaning}</li>`;
    });
}
