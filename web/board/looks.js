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
 * @param {Pick<SceneBox, "symbol" | "paint" | "weight" | "heft">} box
 * @param {boolean} [hasSmallPrint] whether a tile is large enough for it
 * @returns {Look}
 */
export function boxLook({ symbol, paint: css, weight, heft }, hasSmallPrint = true) {
  const home = isHome(symbol);
  const crate = { paint: palette(home ? "crateHome" : "crate"), ink: DARK_INK };
  const { paint, ink } = heft === "plain" ? crate : boxPaint(css);
  const weighed = hasSmallPrint ? ["weight", "seal"] : ["big-weight", "big-seal"];
  const face = weight ? weighed : ["stencil"];
  if (home) face[face.length - 1] += "-home";
  return {
    layers: home ? ["home", heft, ...face] : [heft, ...face],
    variables: { symbol, weight, paint, ...(heft === "immovable" ? IRON : { plate: paint, ink }) },
  };
}

/**
 * @param {Pick<SceneFood, "symbol" | "snack">} food
 * @returns {Look}
 */
export function foodLook({ symbol, snack }, hasSmallPrint = true) {
  return { layers: ["shadow", snack, hasSmallPrint ? "tag" : "big-tag"], variables: { symbol } };
}

/**
 * @param {string} symbol
 * @param {Pair} facing
 * @param {Mood} mood
 * @returns {Look}
 */
export function playerLook(symbol, [dx, dy] = [0, 0], mood = "calm") {
  let view = "front";
  if (mood !== "glad" && dx !== 0) view = "side";
  if (mood !== "glad" && dy < 0) view = "back";
  const paws = mood === "pushing" || mood === "straining" ? [`${view}-paws`] : [];
  const sweat = mood === "straining" ? ["sweat"] : [];
  return { layers: [view, ...paws, ...sweat], variables: { symbol, mood }, mirrored: dx < 0 };
}
