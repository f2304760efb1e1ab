// The game in play. Python holds the session; this keeps a copy of its level and history, which
// is what gets stored and what a new worker starts from.

import { takingTurns } from "../actions.js";
import { ask, remember } from "../engine/client.js";
import { PARS } from "../levels/campaign.js";
import { saveGame } from "./saving.js";

/** @typedef {import("../storage/records.js").SavedGame} SavedGame */

export const game = {
  /** Missing until the engine has opened a game. @type {SavedGame | undefined} */
  saved: undefined,
  about: FIRST_SIGHT.opening.about,
  scene: FIRST_SIGHT.opening.scene,
  status: FIRST_SIGHT.opening.update.status,
};

/** @type {((update: Update, isNewLevel: boolean) => void)[]} */
const listeners = [];
/** Actions wait for an opening level, so that each reaches the game it was meant for. */
export const inTurn = takingTurns();
let positionChange = new AbortController();

remember(() => game.saved && ["play.open", toOpen(game.saved)]);

/** @param {(update: Update, isNewLevel: boolean) => void} listener */
export function onUpdate(listener) {
  listeners.push(listener);
}

/** A signal that fires when the position or the level changes, which makes answers stale. */
export function untilPositionChanges() {
  return positionChange.signal;
}

/** Asks about the game in play. @type {typeof ask} */
export async function inquire(name, args, options) {
  await inTurn(() => {});
  return ask(name, args, options);
}

/** Does something to the game in play. @param {string} name @param {Record<string, unknown>} [args] */
export async function act(name, args) {
  return apply(await inquire(name, args));
}

/** @param {Update} update */
export function apply(update) {
  const saved = /** @type {SavedGame} */ (game.saved);
  const { cursor, length, step } = update.history;
  const moved = cursor !== saved.cursor;
  const logged = step !== saved.steps[cursor];
  saved.steps.length = length;
  saved.steps[cursor] = step;
  saved.cursor = cursor;
  if (moved) changePosition();
  announce(update, false);
  if (moved || logged) saveGame(saved, game, update, true);
  return update;
}

/** Acts on the level in sight, unless another opens first. @type {typeof act} */
export async function actOnLevel(name, args) {
  const { key } = game.about;
  await inTurn(() => {});
  if (key !== game.about.key) throw new DOMException("The level has changed.", "AbortError");
  return apply(await ask(name, args));
}

/** Plays commands that make sense only in the position in sight. @param {string[]} commands */
export function sendFromHere(...commands) {
  return actOnLevel("play.send", { commands, cursor: game.saved?.cursor });
}

/** @param {string[]} commands played as one gesture */
export function send(...commands) {
  return act("play.send", { commands });
}

/** @param {SavedGame} saved */
function toOpen({ level, steps, cursor }) {
  return { level, steps, cursor, pars: PARS };
}

/** @param {SavedGame} saved */
export async function open(saved) {
  /** @type {Opening} */
  const opened = await ask("play.open", toOpen(saved));
  game.saved = saved;
  show(opened);
  saveGame(saved, game, opened.update, false);
}

/** @param {Opening} opened */
export function show({ about, scene, update }) {
  Object.assign(game, { about, scene });
  changePosition();
  announce(update, true);
}

function changePosition() {
  const previous = positionChange;
  positionChange = new AbortController();
  previous.abort();
}

/** @param {Update} update @param {boolean} isNewLevel */
function announce(update, isNewLevel) {
  game.status = update.status;
  for (const listener of listeners) listener(update, isNewLevel);
}
