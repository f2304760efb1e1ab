// Which pictures make up each thing.

import { boxPaint, DARK_INK, LIGHT_INK, palette } from "./colours.js";

/** @typedef {import("./sprites.js").Look} Look */
/** @typedef {"calm" | "pushing" | "straining" | "glad"} Mood */

const IRON = { plate: "#565d6d", ink: LIGHT_INK };

/** @param {string} symbol of a box */
export function isHome(symbol) {
  return symbol === "*" || symbol === "!";
}

/**
 * @param {Pick<SceneBox, "symbol" | "colour" | "weight" | "heft">} box
 * @param {boolean} [roomy] whether small print could be read
 * @returns {Look}
 */
export function boxLook({ symbol, colour, weight, heft }, roomy = true) {
  const home = isHome(symbol);
  const crate = { paint: palette(home ? "crateHome" : "crate"), ink: DARK_INK };
  const { paint, ink } = heft === "plain" ? crate : boxPaint(colour);
  const face = !weight ? ["stencil"] : roomy ? ["weight", "seal"] : ["big-weight", "big-seal"];
  return {
    layers: (home ? `home,${heft},${face}-home` : `${heft},${face}`).split(","),
    slots: { symbol, weight, paint, ...(heft === "immovable" ? IRON : { plate: paint, ink }) },
  };
}

/** @param {Pick<SceneFood, "symbol" | "snack">} food @returns {Look} */
export function foodLook({ symbol, snack }, roomy = true) {
  return { layers: ["shadow", snack, roomy ? "tag" : "big-tag"], slots: { symbol } };
}

/** @param {string} symbol @param {Pair} facing @param {Mood} mood @returns {Look} */
export function playerLook(symbol, [dx, dy] = [0, 0], mood = "calm") {
  const view = mood === "glad" ? "front" : dx ? "side" : dy < 0 ? "back" : "front";
  const paws = mood === "pushing" || mood === "straining" ? [`${view}-paws`] : [];
  const sweat = mood === "straining" ? ["sweat"] : [];
  return { layers: [view, ...paws, ...sweat], slots: { symbol, mood }, mirrored: dx < 0 };
}
