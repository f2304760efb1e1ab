// Opened collections. Their files are stored as they came; Python holds one at a time, read.

import { takingTurns } from "../actions.js";
import { ask, remember } from "../engine/client.js";
import { read, remove, write } from "../storage/store.js";

/** @type {{id: string, bytes: Uint8Array} | undefined} */
let held;
/** Keeps one user of the held collection from swapping it under another. */
const inTurn = takingTurns();

remember(() => held && ["library.open", { source: held.bytes }]);

/** @param {Uint8Array | string} source @param {string} name used if it has no title @returns {Promise<string>} its id */
export function addCollection(source, name) {
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  return inTurn(async () => {
    const collection = await ask("library.open", { source: bytes });
    const { id, title } = collection;
    held = { id, bytes };
    await write("file", id, { bytes });
    await write("collection", id, { ...collection, title: title || name, time: Date.now() });
    return id;
  });
}

/** @param {string} id */
export async function removeCollection(id) {
  await remove("collection", id);
  await remove("file", id);
}

/** @param {string} id @param {string} name @param {Record<string, unknown>} args */
function askAbout(id, name, args) {
  return inTurn(async () => {
    if (held?.id !== id) {
      const file = await read("file", id);
      if (!file) return [];
      await ask("library.open", { source: file.bytes });
      held = { id, bytes: file.bytes };
    }
    return ask(name, args);
  });
}

/** @param {string} id @param {number} start @param {number} count @returns {Promise<Card[]>} */
export function collectionCards(id, start, count) {
  return askAbout(id, "library.cards", { start, count });
}

/** @param {string} id @param {number} index @returns {Promise<{title: string, moves: string}[]>} */
export function savedSolutions(id, index) {
  return askAbout(id, "library.solutions", { index });
}
