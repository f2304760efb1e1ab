// Progress as a file. Importing merges, and never replaces what was played here.

import { counted } from "../dom.js";
import { ask } from "../engine/client.js";
import { download } from "../files.js";
import { notifyInPassing } from "../notices.js";
import { bestOf, isSound } from "./records.js";
import { read, readAll, update, write } from "./store.js";

const EXPORTED = /** @type {const} */ (["result", "game", "recent", "level", "draft"]);

export async function exportProgress() {
  /** @type {Record<string, unknown>} */
  const records = {};
  for (const kind of EXPORTED) {
    for (const [id, record] of await readAll(kind)) records[`${kind}:${id}`] = record;
  }
  download("snackoban progress", ".json", [await ask("share.write_progress", { records })]);
}

/** @param {Uint8Array} source @returns {Promise<string[]>} the ids of the games that it stored */
export async function importProgress(source) {
  /** @type {Record<string, any>} */
  const records = await ask("share.read_progress", { source });
  /** @type {string[]} */
  const games = [];
  let results = 0;
  let damaged = 0;
  for (const [key, record] of Object.entries(records)) {
    const [name, id] = key.split(":");
    const kind = EXPORTED.find((exported) => exported === name);
    if (!kind || !id || !isSound(kind, record)) {
      damaged++;
    } else if (kind === "result") {
      await update(kind, id, (old) => bestOf(record, old));
      results++;
    } else if (kind === "level") {
      await update(kind, id, (old) => old ?? record);
    } else if (kind !== "recent") {
      const newId = await freeId(kind, id, record);
      await update(kind, newId, (old) => {
        if (old && (isUnplayed(record) || !isUnplayed(old))) return old;
        if (kind === "game") games.push(newId);
        // A new revision tells a tab that has the old game open.
        return { ...record, id: newId, revision: (old?.revision ?? 0) + 1 };
      });
      const recent = records[`recent:${id}`];
      if (games.includes(newId) && isSound("recent", recent))
        await write("recent", newId, { ...recent, id: newId });
    }
  }
  const skipped = damaged ? ` Skipped ${counted(damaged, "damaged record")}.` : "";
  notifyInPassing(`Imported your progress, with ${counted(results, "result")}.${skipped}`);
  return games;
}

/**
 * A game or draft that differs from the one here is kept beside it.
 * @param {"game" | "draft"} kind @param {string} id @param {any} record @returns {Promise<string>}
 */
async function freeId(kind, id, record) {
  /** @param {any} it */
  const content = (it) => JSON.stringify([it.steps, it.draft, it.typed]);
  const here = await read(kind, id);
  const isFree = !here || isUnplayed(here) || content(here) === content(record);
  return isFree ? id : freeId(kind, `${id}+`, record);
}

/** Merely opening a level stores a game, which gives way to an imported one. @param {any} record */
function isUnplayed({ steps }) {
  return steps?.length === 1 && !steps[0];
}
