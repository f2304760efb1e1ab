// The symbols, drawn as the board draws them.

import { element } from "../dom.js";
import { draw } from "./art.js";
import { onThemeChange, palette } from "./colours.js";
import { boxLook, foodLook, playerLook } from "./looks.js";
import { blankCanvas } from "./sprites.js";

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

/** A picture for use beside text. @param {import("./sprites.js").Look} look @param {string} [ground] */
export function drawIcon({ layers, slots = {} }, ground = "transparent") {
  const context = blankCanvas(112, 112);
  context.fillStyle = ground;
  context.fillRect(0, 0, 112, 112);
  context.translate(6, 10);
  for (const layer of layers) draw(context, layer, slots);
  return context.canvas;
}

/** @param {string} symbol */
function sample(symbol) {
  if (symbol === "#") return drawIcon({ layers: ["wall"] }, palette("wall"));
  /** @type {import("./sprites.js").Look} */
  let look = { layers: [symbol === "+" ? "plus" : "floor"] };
  if ("aA".includes(symbol)) look = foodLook({ symbol, snack: "donut" });
  if ("=P".includes(symbol)) look = playerLook(symbol);
  if ("@*$!".includes(symbol)) look = boxLook({ symbol, colour: "", weight: "", heft: "plain" });
  if ("$!".includes(symbol)) look.layers.push("rider0");
  if ("+A".includes(symbol)) look.layers.unshift("target");
  return drawIcon({ ...look, slots: { ...look.slots, snack: "donut" } }, palette("floor"));
}

/** @param {HTMLElement} list @returns {(playerSymbol: string) => void} fills the list */
export function legendIn(list) {
  let player = "";
  function fill() {
    const items = MEANINGS.map(([standard, meaning]) => {
      const symbol = standard === "=" ? player : standard;
      const className = "+*$!A".includes(symbol) ? "edition-2" : "";
      return element("li", { className }, sample(symbol), element("code", {}, symbol), meaning);
    });
    list.replaceChildren(...items);
  }
  onThemeChange(fill);
  return (playerSymbol) => {
    if (playerSymbol === player) return;
    player = playerSymbol;
    fill();
  };
}
