// The worker. Its first message says whether to make a snapshot, or to start and serve requests.

import { install, makeSnapshot, startFromParts, startFromSnapshot } from "./boot.js";
import { receive } from "./receiving.js";

const BLOAT_BYTES = 20_000_000; // by which the memory may grow before a new worker is worth its cost

listen(async ({ task, snapshot }) => {
  if (task === "snapshot") {
    const made = await makeSnapshot();
    return postMessage({ snapshot: made }, { transfer: made.pieces.map(({ bytes }) => bytes) });
  }
  const server = new Server(await (snapshot ? startFromSnapshot(snapshot) : startFromParts()));
  listen(async (message) => {
    if (message.task === "pack") {
      server.pack();
    } else if (message.task === "unpack") {
      await server.unpack(message.state);
    } else {
      await server.answer(message);
    }
  });
  postMessage({ ready: snapshot ? "snapshot" : "parts" });
});

/**
 * Handles each message and reports any failure, so that the page never waits in vain.
 * @param {(message: ToWorker) => Promise<unknown>} handle
 */
function listen(handle) {
  self.onmessage = ({ data }) =>
    handle(data).catch((error) => {
      console.error(error);
      postMessage({ crash: String(error).trim().split("\n").at(-1) }); // a traceback's last line
    });
}

/** Passes requests to game.bridge, a slice for each message. */
class Server {
  /**
   * The parts that Python has asked for since it started.
   * @type {Record<string, Promise<void>>}
   */
  #installs = {};
  #pyodide;
  #bridge;
  #memoryAtStart;

  /** @param {Pyodide} pyodide */
  constructor(pyodide) {
    this.#pyodide = pyodide;
    this.#bridge = pyodide.pyimport("game.bridge.requests").Bridge();
    this.#memoryAtStart = this.#memory;
  }

  get #memory() {
    return this.#pyodide._module.HEAP8.length;
  }

  /** @param {ToWorker} message */
  async answer({ cancel, ticket, name, json, source, found }) {
    if (cancel) return this.#bridge.cancel(cancel);
    postMessage({ begun: true });
    try {
      if (name) this.#bridge.start(ticket, name, json, source);
      const slice = this.#bridge.advance(ticket, found);
      const [reply, output] = slice.toJs({ create_pyproxies: false });
      slice.destroy();
      const isBloated = this.#memory > this.#memoryAtStart + BLOAT_BYTES;
      postMessage({ ticket, json: reply, output, isBloated }, { transfer: [output.buffer] });
    } catch (error) {
      // A request that lacks a part starts again once the part has come. Others go on meanwhile.
      const part = this.#partAwaitedBy(error);
      postMessage({ parked: true });
      await part;
      postMessage({ arrived: true });
    }
  }

  /** Sends Python's state, for a new worker, or null if it cannot be carried over. */
  pack() {
    try {
      const packed = this.#pyodide.pyimport("game.bridge.carrying").pack(this.#bridge);
      postMessage({ state: packed.length ? packed.toJs() : null });
      packed.destroy();
    } catch (error) {
      console.error(error); // but this worker is unharmed, and serves on
      postMessage({ state: null });
    }
  }

  /**
   * Goes on from an old worker's state.
   * @param {ToWorker["state"]} state
   * @returns {Promise<void>}
   */
  async unpack(state) {
    try {
      const { unpack } = this.#pyodide.pyimport("game.bridge.carrying");
      this.#bridge = unpack(this.#pyodide.toPy(state));
    } catch (error) {
      await this.#partAwaitedBy(error);
      return this.unpack(state);
    }
    this.#memoryAtStart = this.#memory;
    postMessage({ unpacked: true });
  }

  /**
   * Resolves once the part that Python lacks is installed. Any other error is thrown on.
   * @param {unknown} error
   */
  #partAwaitedBy(error) {
    const pyodide = this.#pyodide;
    if (!(error instanceof pyodide.ffi.PythonError && error.type === "PartAwaited")) throw error;
    const name = pyodide.pyimport("parts").awaited_part();
    this.#installs[name] ??= this.#install(name);
    return this.#installs[name];
  }

  /**
   * @param {string} name
   * @param {string} [fault]
   * @returns {Promise<void>}
   */
  #install(name, fault) {
    return receive(name, fault).then(
      (zip) => install(this.#pyodide, name, zip),
      (error) => this.#install(name, String(error)),
    );
  }
}
