// The game in play. Python holds the session; this keeps a copy of its level and history, which
// is what gets stored and what a new worker starts from.

import { takingTurns } from "../actions.js";
import { ask, remember } from "../engine/client.js";
import { PARS } from "../levels/campaign.js";
import { openOrSetAside, read, remove, write, writeOpen } from "../storage/store.js";
import { goTo } from "../views.js";

/** @typedef {import("../storage/records.js").SavedGame} SavedGame */
/** @typedef {import("../storage/records.js").Origin} Origin */

const LARGEST_PREVIEW = 2500; // squares; storing a larger scene at each move would be felt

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
const inTurn = takingTurns();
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
function apply(update) {
  const saved = /** @type {SavedGame} */ (game.saved);
  const { cursor, length, step } = update.history;
  const moved = cursor !== saved.cursor;
  const logged = step !== saved.steps[cursor];
  saved.steps.length = length;
  saved.steps[cursor] = step;
  saved.cursor = cursor;
  if (moved) changePosition();
  announce(update, false);
  if (moved || logged) store(update, true);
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

/**
 * Plays an input file. A bare level goes on from where it was left. With commands, or a `count` of
 * them, it opens at exactly that position, as a game of its own: opening one never costs another.
 * @param {string | (() => Promise<string>)} file its text, or a way to get that in its turn
 * @param {{origin?: Origin, count?: number, signal?: AbortSignal}} [options]
 * @returns {Promise<SavedGame | undefined>} the game that was in play before
 */
export function playFile(file, { origin = null, count, signal } = {}) {
  return inTurn(async () => {
    const previous = game.saved;
    const source = typeof file === "string" ? file : await file();
    /** @type {SavedGame} */
    const fresh = { ...(await ask("play.prepare", { source, count }, { signal })), origin };
    const exact = count !== undefined || fresh.cursor > 0;
    if (origin && "draft" in origin) {
      fresh.id = `test-${origin.draft}`; // a play-test replaces the last one
      await remove("game", fresh.id);
    }
    let stored = await read("game", fresh.id);
    while (exact && stored && played(stored) !== played(fresh)) {
      fresh.id += "+";
      stored = await read("game", fresh.id);
    }
    if (!stored || !(await reopen({ ...stored, level: fresh.level, origin }))) await open(fresh);
    if (!exact && game.status.ending) apply(await ask("play.restart"));
    goTo("play");
    return previous;
  });
}

/** @param {SavedGame} saved */
function played({ steps, cursor }) {
  return JSON.stringify(steps.slice(0, cursor + 1));
}

/** @param {string} id of a stored game */
export function resumeGame(id) {
  return inTurn(async () => {
    const stored = await read("game", id);
    if (stored && (await reopen(stored))) goTo("play");
  });
}

/** Opens the last game, or the first level. @param {boolean} showAtOnce before the engine is ready */
export function openFirstGame(showAtOnce) {
  return inTurn(async () => {
    const current = await read("current");
    const preview = current ? current.opening : FIRST_SIGHT.opening;
    try {
      if (preview && showAtOnce) show(structuredClone(preview));
    } catch {
      // A damaged preview is no loss: the engine draws the real board in a moment.
    }
    const stored = current && (await read("game", current.id));
    if (stored && (await reopen(stored))) return;
    const { key, source } = FIRST_SIGHT.campaign[0].cards[0];
    const first = await read("game", key);
    if (first && (await reopen(first))) return;
    await open({ id: key, level: source, steps: [""], cursor: 0, origin: null });
  });
}

/** @param {SavedGame} saved */
function toOpen({ level, steps, cursor }) {
  return { level, steps, cursor, pars: PARS };
}

/** True unless the stored game is damaged. @param {SavedGame} stored */
function reopen(stored) {
  return openOrSetAside("game", stored.id, () => open(stored).then(() => true));
}

/** @param {SavedGame} saved */
async function open(saved) {
  /** @type {Opening} */
  const opened = await ask("play.open", toOpen(saved));
  game.saved = saved;
  show(opened);
  store(opened.update, false);
}

/** @param {Opening} opened */
function show({ about, scene, update }) {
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

/** The writes not yet begun. A burst of moves is stored once. @type {Map<SavedGame, () => Promise<unknown>>} */
const unwritten = new Map();
let writing = false;

/** @param {Update} update @param {boolean} isChanged */
async function store(update, isChanged) {
  const { about, scene, status } = game;
  const saved = /** @type {SavedGame} */ (game.saved);
  const still = { ...update, motions: [], blocked: null, log: { first: 0, from: 0, entries: [] } };
  const opening = scene.terrain.length <= LARGEST_PREVIEW ? { about, scene, update: still } : null;
  const isTest = saved.origin !== null && "draft" in saved.origin;
  const playing = status.moves > 0 && !status.ending && !isTest;
  unwritten.set(saved, async () => {
    await writeOpen("game", saved, isChanged);
    const { id } = saved;
    const recent = { id, title: about.title, moves: status.moves, playing, time: Date.now() };
    await Promise.all([write("current", "", { id, opening }), write("recent", id, recent)]);
  });
  if (writing) return;
  writing = true;
  for (const [key, writeGame] of unwritten) {
    unwritten.delete(key);
    await writeGame();
  }
  writing = false;
}
