// Storing the game in play, with a picture of it for the next visit's first paint.

import { takingTurns } from "../actions.js";
import { write, writeOpen } from "../storage/store.js";

/** @typedef {import("../storage/records.js").SavedGame} SavedGame */

const LARGEST_PREVIEW = 2500; // squares; storing a larger scene at each move would be felt

/** The writes not yet begun. A burst of moves is stored once. @type {Map<SavedGame, () => Promise<unknown>>} */
const unwritten = new Map();
const inTurn = takingTurns();

/** Resolves once every move so far is stored. Whatever reads games waits for this first. */
export const whenSaved = () => inTurn(() => {});

/**
 * @param {SavedGame} saved @param {{about: About, scene: Scene}} shown
 * @param {Update} update @param {boolean} isChanged
 */
export function saveGame(saved, { about, scene }, update, isChanged) {
  const { status } = update;
  const still = { ...update, motions: [], blocked: null, log: { first: 0, from: 0, entries: [] } };
  const opening = scene.terrain.length <= LARGEST_PREVIEW ? { about, scene, update: still } : null;
  const isTest = saved.origin !== null && "draft" in saved.origin;
  const playing = status.moves > 0 && !status.ending && !isTest;
  const isQueued = unwritten.has(saved);
  unwritten.set(saved, async () => {
    await writeOpen("game", saved, isChanged);
    const { id } = saved;
    const recent = { id, title: about.title, moves: status.moves, playing, time: Date.now() };
    await Promise.all([write("current", "", { id, opening }), write("recent", id, recent)]);
  });
  if (isQueued) return;
  inTurn(() => {
    const writeLatest = unwritten.get(saved);
    unwritten.delete(saved);
    return writeLatest?.();
  });
}
