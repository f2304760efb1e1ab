// The player's records. It reads and writes what Python says, and knows the meaning of none.

import { computed, signal } from "@preact/signals-core";
import { promisifyRequest } from "idb-keyval";
import { Database } from "./database.js";
import { storedSignal } from "./tab.js";

// Each version of the records has a database, out of reach of an older tab that is still open. On
// file://, Chromium gives all local pages one origin, so the names are the game's own.
/** @type {Record<number, string>} */
const DATABASES = { 1: "snackoban", 2: "snackoban-2", 3: "snackoban-3" };
const VERSION = 3;
const RETRY_MS = 2000;
const QUIET_MS = 1500; // longer than the pause between two moves

export class Store {
  /** Grows when what is stored may have changed, so that lists are read again. */
  revision = signal(0);
  #isUnsaved = signal(false);
  #isUnread = signal(false);
  /** What to tell the player while storage is failing. It is empty when all is well. */
  trouble = computed(() => {
    if (this.#isUnsaved.value) {
      return "Not saved: storage is full or blocked. You can play on, and saving is tried again.";
    }
    if (this.#isUnread.value) {
      return "Storage cannot be read just now, so some of your progress may not show.";
    }
    return "";
  });
  /**
   * Writes not yet stored. Each batch is stored whole or not at all; null deletes.
   * @type {Record<string, unknown>[]}
   */
  #batches = [];
  #databases = Object.fromEntries(
    Object.entries(DATABASES).map(([version, name]) => [version, new Database(name)]),
  );
  #flushed = Promise.resolve(true);
  #otherTabs = new BroadcastChannel(DATABASES[VERSION]);
  #hasAskedToPersist = storedSignal("asked to persist", false, { sharedWithNewTabs: true });
  #makeRoom;

  /** @param {() => Promise<unknown>} makeRoom deletes whatever the page can do without */
  constructor(makeRoom) {
    this.#makeRoom = makeRoom;
    // Opening a database is slow, and need not wait for the engine.
    for (const version of Object.keys(DATABASES)) {
      this.#fetch({ prefixes: [], version: Number(version), keysOnly: true }).catch(() => {});
    }
    addEventListener("beforeunload", (event) => {
      if (this.#isUnsaved.value) event.preventDefault();
    });
    this.#resumeWrites();
    this.#followOtherTabs();
    setInterval(async () => {
      if (this.#isUnsaved.value) this.flush();
      const query = { prefixes: ["current"], version: VERSION, keysOnly: true };
      if (this.#isUnread.value && (await this.read(query)).isWhole) this.refresh();
    }, RETRY_MS);
  }

  /** Has everything that follows the store read it again. */
  refresh = () => {
    this.revision.value++;
  };

  /** Has the effect that calls this run again whenever what is stored may have changed. */
  follow() {
    return this.revision.value;
  }

  /** Asks the browser not to clear the records when it is short of space. Firefox prompts. */
  persist() {
    if (this.#hasAskedToPersist.peek()) return;
    this.#hasAskedToPersist.value = true;
    navigator.storage?.persist().catch(() => {});
  }

  /**
   * A progress file made without Python, for when the engine cannot start. It holds each database
   * as it is, and importing sorts that out.
   */
  async dump() {
    /** @param {number} version */
    const everything = async (version) => {
      const { keys, records } = await this.read({ prefixes: [""], version, keysOnly: false });
      return Object.fromEntries(keys.map((key, n) => [key, records[n]]));
    };
    /** @type {Record<number, object>} */
    const earlier = {};
    for (let version = 1; version < VERSION; version++) {
      earlier[version] = await everything(version);
    }
    const records = await everything(VERSION);
    return JSON.stringify({ format: "snackoban progress", version: VERSION, records, earlier });
  }

  /**
   * Finds the records that Python asks for, including this tab's writes that are not yet stored.
   * @param {Query} query
   * @returns {Promise<Found>}
   */
  async read(query) {
    const batches = query.version === VERSION ? this.#batches : [];
    const waiting = batches
      .flatMap(Object.entries)
      .filter(([key]) => query.prefixes.some((prefix) => key.startsWith(prefix)));
    const stored = await this.#fetch(query).catch(() => undefined);
    this.#isUnread.value = !stored;
    const found = new Map(stored);
    for (const [key, record] of waiting) {
      if (record === null) {
        found.delete(key);
      } else {
        found.set(key, record);
      }
    }
    const records = query.keysOnly ? [] : [...found.values()];
    return { keys: [...found.keys()], records, isWhole: stored !== undefined };
  }

  /**
   * Stores records by their keys, all or none. A null record deletes its key.
   * @param {Record<string, unknown>} writes
   */
  write(writes) {
    const keys = Object.keys(writes);
    if (!keys.length) return;
    // A batch that this one changes joins it, so a burst of moves is stored once.
    const joined = this.#batches.filter((batch) => keys.some((key) => key in batch));
    this.#batches = this.#batches.filter((batch) => !joined.includes(batch));
    this.#batches.push(Object.assign({}, ...joined, writes));
    this.flush();
  }

  /** Resolves with whether everything is stored. */
  flush() {
    this.#flushed = this.#flushed.then(async () => {
      let isWhole = true;
      for (const batch of [...this.#batches]) {
        const isStored = await this.#store(batch);
        if (!isStored) isWhole = false;
      }
      this.#isUnsaved.value = !isWhole;
      return isWhole;
    });
    return this.#flushed;
  }

  /** @param {Record<string, unknown>} batch */
  async #store(batch) {
    try {
      await this.#databases[VERSION].transact("readwrite", (store) => {
        for (const [key, record] of Object.entries(batch)) {
          if (record) {
            store.put(record, key);
          } else {
            store.delete(key);
          }
        }
        return promisifyRequest(store.transaction);
      });
    } catch (error) {
      if (/** @type {Error} */ (error)?.name === "QuotaExceededError") await this.#makeRoom();
      return false;
    }
    this.#batches = this.#batches.filter((other) => other !== batch);
    this.#otherTabs.postMessage(null);
    return true;
  }

  /** Leaving the page aborts the writes that are under way, so the tab's next page makes them. */
  #resumeWrites() {
    const left = storedSignal("unstored", /** @type {Record<string, unknown>[]} */ ([]));
    for (const batch of left.peek()) {
      this.write(batch);
    }
    const forget = () => {
      left.value = [];
    };
    forget();
    addEventListener("pageshow", forget); // a page that Back revives still has its writes
    addEventListener("pagehide", () => {
      left.value = [...this.#batches];
    });
  }

  /** Catches up once another tab has paused, or as soon as the player turns to this one. */
  #followOtherTabs() {
    let isBehind = false;
    let timer = 0;
    const catchUp = () => {
      if (!isBehind || document.hidden) return;
      isBehind = false;
      this.refresh();
    };
    this.#otherTabs.onmessage = () => {
      isBehind = true;
      clearTimeout(timer);
      if (!document.hidden) timer = setTimeout(catchUp, QUIET_MS);
    };
    addEventListener("focus", catchUp);
    document.addEventListener("visibilitychange", catchUp);
  }

  /**
   * @param {Query} query
   * @returns {Promise<[string, unknown][]>} each key, with its record
   */
  async #fetch({ prefixes, version, keysOnly }) {
    /**
     * @param {IDBObjectStore} store
     * @param {string} prefix
     */
    async function find(store, prefix) {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const keys = await promisifyRequest(store.getAllKeys(range));
      const records = keysOnly || !keys.length ? [] : await promisifyRequest(store.getAll(range));
      // Version 1 kept a file as bytes, which JSON lacks.
      for (const record of records) {
        if (ArrayBuffer.isView(record?.bytes)) record.bytes = { Uint8Array: [...record.bytes] };
      }
      return keys.map((key, n) => /** @type {[string, unknown]} */ ([String(key), records[n]]));
    }
    const found = await this.#databases[version].transact("readonly", (store) =>
      Promise.all(prefixes.map((prefix) => find(store, prefix))),
    );
    return found.flat();
  }
}
