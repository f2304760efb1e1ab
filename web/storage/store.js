// The one place that touches IndexedDB. It never throws: with storage full or blocked, records
// live in memory and the player is told.

import { createStore, promisifyRequest } from "idb-keyval";
import { attempt } from "../actions.js";
import { notify } from "../notices.js";
import { isSound, VERSION } from "./records.js";

/** @typedef {import("./records.js").Records} Records */

// On file://, Chromium gives all local pages one store, so the name is the game's own. Firefox
// keeps a store for each path.
const database = createStore("snackoban", "records");

/** What could not be stored, by key. @type {Map<string, any>} */
const unsaved = new Map();
let warned = false;

/** @param {string} kind @param {string} id */
const keyOf = (kind, id) => (id ? `${kind}:${id}` : kind);

/**
 * Runs a transaction to its end. Gives undefined if storage fails.
 * @template T @param {(store: IDBObjectStore) => Promise<T>} work
 */
async function transact(work) {
  try {
    return await database("readwrite", async (store) => {
      const [result] = await Promise.all([work(store), promisifyRequest(store.transaction)]);
      return result;
    });
  } catch {
    if (!warned) notify("Storage is full or blocked. You can play on, but it will not be saved.");
    warned = true;
  }
}

/** @param {IDBObjectStore} store @param {string} key @param {unknown} record */
function moveAside(store, key, record) {
  store.put(record, `aside:${Date.now()}:${key}`);
  store.delete(key);
  notify("Some saved data is damaged or from a newer Snackoban. It was set aside, not erased.");
}

/** @param {IDBObjectStore} store @param {string} kind @param {string} key */
async function soundRecord(store, kind, key) {
  const record = await promisifyRequest(store.get(key));
  if (record !== undefined && !isSound(kind, record)) {
    moveAside(store, key, record);
    return unsaved.get(key);
  }
  return unsaved.get(key) ?? record;
}

/**
 * @template {keyof Records} Kind @param {Kind} kind
 * @returns {Promise<Records[Kind] | undefined>}
 */
export async function read(kind, id = "") {
  const key = keyOf(kind, id);
  return (await transact((store) => soundRecord(store, kind, key))) ?? unsaved.get(key);
}

/**
 * @template {keyof Records} Kind @param {Kind} kind
 * @returns {Promise<Map<string, Records[Kind]>>} by id
 */
export async function readAll(kind) {
  const prefix = `${kind}:`;
  const stored = await transact(async (store) => {
    const keys = await promisifyRequest(store.getAllKeys(IDBKeyRange.bound(prefix, `${kind};`)));
    return Promise.all(keys.map(async (key) => [key, await soundRecord(store, kind, `${key}`)]));
  });
  const records = [...(stored ?? []), ...unsaved].filter(
    ([key, it]) => it && key.startsWith(prefix),
  );
  return new Map(records.map(([key, record]) => [key.slice(prefix.length), record]));
}

/**
 * Reads and writes in one transaction, so that another tab cannot come between.
 * @template {keyof Records} Kind
 * @param {Kind} kind @param {string} id @param {(old?: Records[Kind]) => Records[Kind]} change
 */
export async function update(kind, id, change) {
  const key = keyOf(kind, id);
  /** @type {object | undefined} */
  let record;
  const saved = await transact(async (store) => {
    record = { ...change(await soundRecord(store, kind, key)), version: VERSION };
    return store.put(record, key);
  });
  if (saved) unsaved.delete(key);
  else unsaved.set(key, record ?? { ...change(unsaved.get(key)), version: VERSION });
}

/**
 * Stores a record that this tab holds open. If another tab has changed it meanwhile, both are
 * kept: this one takes a new id.
 * @template {"game" | "draft"} Kind
 * @param {Kind} kind @param {Records[Kind]} record @param {boolean} isChanged
 * @returns {Promise<void>}
 */
export async function writeOpen(kind, record, isChanged = true) {
  const { id } = record;
  let taken = false;
  await update(kind, id, (old) => {
    taken = old !== undefined && old.revision !== record.revision;
    if (old && taken) return old;
    if (isChanged) record.revision = (record.revision ?? 0) + 1;
    return record;
  });
  if (!taken) return;
  if (record.id === id) record.id = newId();
  await writeOpen(kind, record);
}

export function newId() {
  return Math.random().toString(36).slice(2);
}

/** @template {keyof Records} Kind @param {Kind} kind @param {string} id @param {Records[Kind]} record */
export function write(kind, id, record) {
  return update(kind, id, () => record);
}

/** @param {keyof Records} kind @param {string} id */
export async function remove(kind, id) {
  unsaved.delete(keyOf(kind, id));
  await transact(async (store) => store.delete(keyOf(kind, id)));
}

/**
 * Has Python open a stored record. One of the right shape may still be refused, and is set aside.
 * @template T @param {keyof Records} kind @param {string} id @param {() => Promise<T>} open
 */
export function openOrSetAside(kind, id, open) {
  return attempt(open, async (message, { isTransient }) => {
    if (isTransient) return notify(message);
    const key = keyOf(kind, id);
    unsaved.delete(key);
    await transact(async (store) => moveAside(store, key, await promisifyRequest(store.get(key))));
    await remove("recent", id);
  });
}

/** @template {{time: number}} T @param {Map<string, T>} records */
export function newestFirst(records) {
  return [...records.values()].sort((a, b) => b.time - a.time);
}
