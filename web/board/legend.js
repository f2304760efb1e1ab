// The symbols, drawn as the board draws them.

import { element } from "../dom.js";
import { onThemeChange } from "./colours.js";
import { Tiles } from "./tiles.js";

const SIZE = 96;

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

/** @param {string} symbol */
function sample(symbol) {
  const canvas = element("canvas", { width: SIZE, height: SIZE, ariaHidden: "true" });
  const tiles = new Tiles(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), SIZE);
  tiles.terrain(symbol === "#" ? "#" : "+A".includes(symbol) ? "+" : ".", 0, 0);
  if ("aA".includes(symbol)) tiles.food(symbol, 0, 0);
  if ("=P".includes(symbol)) tiles.player(symbol, 0, 0);
  const food = "$!".includes(symbol) ? [""] : [];
  if ("@*$!".includes(symbol)) tiles.box({ at: 0, symbol, colour: "", weight: "", food }, 0, 0);
  return canvas;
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
