// Choosing which game to play: a file's, a stored one, or the first.

import { ask } from "../engine/client.js";
import { openOrSetAside, read, remove } from "../storage/store.js";
import { goTo } from "../views.js";
import { apply, game, inTurn, open, show } from "./game.js";
import { whenSaved } from "./saving.js";

/** @typedef {import("../storage/records.js").SavedGame} SavedGame */
/** @typedef {import("../storage/records.js").Origin} Origin */

/**
 * Plays an input file. A bare level goes on from where it was left. With commands, or a `count` of
 * them, it opens at exactly that position, as a game of its own: opening one never costs another.
 * @param {string | (() => Promise<string>)} file its text, or a way to get that in its turn
 * @param {{origin?: Origin, keepsOrigin?: boolean, count?: number, signal?: AbortSignal}} [options]
 *   `keepsOrigin` leaves a stored game in the collection that it came from
 * @returns {Promise<SavedGame | undefined>} the game that was in play before
 */
export function playFile(file, { origin = null, keepsOrigin = false, count, signal } = {}) {
  return inTurn(async () => {
    const previous = game.saved;
    const source = typeof file === "string" ? file : await file();
    /** @type {SavedGame} */
    const fresh = { ...(await ask("play.prepare", { source, count }, { signal })), origin };
    const exact = count !== undefined || fresh.cursor > 0;
    await whenSaved();
    if (origin && "draft" in origin) {
      fresh.id = `test-${origin.draft}`; // a play-test replaces the last one
      await remove("game", fresh.id);
    }
    let stored = await read("game", fresh.id);
    while (exact && stored && played(stored) !== played(fresh)) {
      fresh.id += "+";
      stored = await read("game", fresh.id);
    }
    if (stored && keepsOrigin) origin = stored.origin;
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

/** Puts a stored game in play, without a change of view. @param {string} id */
export function loadGame(id) {
  return inTurn(async () => {
    await whenSaved();
    const stored = await read("game", id);
    return stored && reopen(stored);
  });
}

/** @param {string} id of a stored game */
export async function resumeGame(id) {
  if (await loadGame(id)) goTo("play");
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

/** True unless the stored game is damaged. @param {SavedGame} stored */
function reopen(stored) {
  return openOrSetAside("game", stored.id, () => open(stored).then(() => true));
}
