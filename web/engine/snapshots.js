// Keeps a snapshot of the started engine on this device. It only saves time, so whatever goes
// wrong here, the engine starts in the ordinary way.

import { promisifyRequest } from "idb-keyval";
import { Database } from "../storage/database.js";
import { messageFrom } from "./loader.js";

/**
 * Python's memory with the game imported, and the parts that it was made from, unpacked. Each is
 * cut into pieces with a record of their own, since one large record would hold up the page as it
 * is read. Blobs would not, but WebKit cannot always store them.
 * @typedef {object} Snapshot
 * @property {{name: string, bytes: ArrayBuffer}[]} pieces in order
 * @property {number} checksum of the pieces
 */

export class Snapshots {
  // Cache Storage would do on a host, but a page on file:// cannot rely on it.
  #database = new Database("snackoban-engine");

  /**
   * This release's snapshot, if there is one. One that cannot be read is discarded.
   * @returns {Promise<Snapshot | undefined>}
   */
  read() {
    return this.#database
      .transact("readonly", async (store) => {
        const summary = await promisifyRequest(store.get(RELEASE.id));
        if (!summary) return undefined;
        const requests = Array.from({ length: summary.count }, (_, n) => store.get(n));
        // A record is unpacked when its result is taken, so each is taken as it comes.
        const pieces = await Promise.all(requests.map(promisifyRequest));
        if (!pieces.every((piece) => piece?.bytes?.byteLength)) throw new Error("a piece is lost");
        return { pieces, checksum: summary.checksum };
      })
      .catch(() => void this.discard());
  }

  /** Deletes the snapshot, if it may have made an engine fail, or its room is needed. */
  discard() {
    return this.#database
      .transact("readwrite", (store) => {
        store.clear();
        return promisifyRequest(store.transaction);
      })
      .catch(() => {});
  }

  /**
   * Makes and stores the snapshot, if there is none.
   * @param {import("./loader.js").Loader} loader
   */
  async ensure(loader) {
    let worker;
    try {
      if (await this.#exists()) return;
      worker = loader.spawn("snapshot");
      await this.#store(await messageFrom(worker, "snapshot"));
    } catch {
      // The next start tries again.
    } finally {
      worker?.terminate();
    }
  }

  #exists() {
    return this.#database.transact("readonly", (store) =>
      promisifyRequest(store.count(RELEASE.id)),
    );
  }

  /**
   * Stores a snapshot in the place of any other release's.
   * @param {Snapshot} snapshot
   */
  #store({ pieces, checksum }) {
    return this.#database.transact("readwrite", async (store) => {
      store.clear();
      for (const [n, piece] of pieces.entries()) {
        await promisifyRequest(store.put(piece, n));
      }
      store.put({ count: pieces.length, checksum }, RELEASE.id);
      return promisifyRequest(store.transaction);
    });
  }
}
