// Makes workers, and sends them the engine's parts. It keeps each part, so that a worker can be
// replaced when the network has gone, or the host has a new release.

import { byFetch, byScripts, textIn } from "./downloads.js";

/** @typedef {{pieces: ReadableStream, fault: Promise<string | undefined>}} Arrival */

const LEAD_BYTES = 100_000;
const OPENING_MS = 500; // left to the game to open in, before the other parts are fetched
const STALL_SECONDS = 30;

export class Loader {
  /** On file:// and in a sandboxed frame, a page may load classic scripts and nothing else. */
  #isHosted = origin.startsWith("http");
  /** @type {Map<string, Arrival>} */
  #parts = new Map();
  /** @type {Record<string, number>} */
  #fractions = {};
  /** Added to URLs after a failure, since a cache may hold the bad file. */
  #query = "";
  /** @type {Promise<void> | undefined} */
  #retried;
  #folder;
  #listener;
  /** @type {(message: string) => void} */
  #failStart = () => {};
  #onFetched = () => {};
  /** Resolves once every part is here. @type {Promise<void>} */
  fetched = new Promise((resolve) => (this.#onFetched = resolve));

  /**
   * @param {string} folder the URL of any built file
   * @param {object} listener
   * @param {(fraction: number) => void} listener.onProgress of the parts that the start needs
   * @param {(cause: string) => Promise<void>} listener.onFault of a later part; resolves on Retry
   */
  constructor(folder, listener) {
    this.#folder = folder;
    this.#listener = listener;
  }

  /** A worker, which says `ready` or `crash`, or has an error. */
  spawn() {
    // A host's policy may forbid data: URLs, but elsewhere only they work in every browser.
    const stub = "data:text/javascript,onmessage=({data})=>(0,eval)(data)";
    const url = this.#isHosted ? this.#locate(RELEASE.worker) : stub;
    const worker = new Worker(url, { type: "module" });
    this.#failStart = (message) => worker.dispatchEvent(new ErrorEvent("error", { message }));
    if (!this.#isHosted) {
      textIn(this.#locate(RELEASE.workerScript)).then(
        (code) => worker.postMessage(code),
        () => this.#failStart(`${RELEASE.workerScript} is missing or cut short`),
      );
    }
    worker.addEventListener("message", ({ data, ports }) => {
      if (data.want) this.#send(data.want, ports[0], data.fault);
      else if (data.ready) setTimeout(() => this.#fetchTheRest(), OPENING_MS);
    });
    this.#retried = undefined; // this start will meet any fault again
    this.#part(RELEASE.atStart[0]);
    return worker;
  }

  /** Call before another `spawn`, when a worker could not start. */
  startAfresh() {
    this.#query = `?${Date.now()}`;
    // If all of it came, then some of it is damaged.
    if (this.#progress() === 1) this.#parts.clear();
  }

  /** @param {string} file */
  #locate = (file) => new URL(file + this.#query, this.#folder);

  #progress() {
    let [come, all] = [0, 0];
    for (const name of RELEASE.atStart) {
      come += RELEASE.parts[name].size * (this.#fractions[name] ?? 0);
      all += RELEASE.parts[name].size;
    }
    return come / all;
  }

  async #fetchTheRest() {
    for (const name of Object.keys(RELEASE.parts)) {
      for (let cause = await this.#part(name).fault; cause; cause = await this.#part(name).fault) {
        await this.#retry(cause);
      }
    }
    this.#onFetched();
  }

  /** @param {string} cause */
  #retry(cause) {
    this.#retried ??= this.#listener.onFault(cause).then(() => {
      this.#query = `?${Date.now()}`;
      this.#retried = undefined;
    });
    return this.#retried;
  }

  /** @param {string} name @param {MessagePort} port @param {string} [fault] */
  async #send(name, port, fault) {
    if (fault) {
      this.#parts.delete(name);
      await this.#retry(fault);
    }
    const part = this.#part(name);
    const [sent, kept] = part.pieces.tee();
    part.pieces = kept;
    await sent.pipeTo(new WritableStream({ write: (value) => port.postMessage({ value }) })).then(
      () => port.postMessage({}),
      (error) => port.postMessage({ error }),
    );
  }

  /** Starts a part's download, unless it has started. @param {string} name */
  #part(name) {
    if (!this.#parts.has(name)) {
      /** @type {any} */
      let queue;
      const pieces = new ReadableStream({ start: (controller) => (queue = controller) });
      this.#parts.set(name, { pieces, fault: this.#download(name, queue) });
    }
    return /** @type {Arrival} */ (this.#parts.get(name));
  }

  /** Gives the cause, if it fails. @param {string} name @param {ReadableStreamDefaultController} queue */
  async #download(name, queue) {
    const { parts, atStart } = RELEASE;
    const stall = new AbortController();
    // Seconds are counted rather than timed, because a sleeping phone is no stall.
    let silent = 0;
    const watch = setInterval(() => ++silent > STALL_SECONDS && stall.abort(), 1000);
    const way = this.#isHosted ? byFetch : byScripts;
    try {
      for await (const { piece, fraction } of way(parts[name], this.#locate, stall.signal)) {
        silent = 0;
        queue.enqueue(piece);
        this.#fractions[name] = fraction;
        if (!atStart.includes(name)) continue;
        this.#listener.onProgress(this.#progress());
        // One at a time, so that work can begin on it, but asked for early, so the link never idles.
        const next = atStart[atStart.indexOf(name) + 1];
        if (next && (1 - fraction) * parts[name].size < LEAD_BYTES) this.#part(next);
      }
      queue.close();
    } catch (/** @type {any} */ error) {
      // Gone at a second try too: a new release has probably taken this one's place.
      if (error.cause === 404 && this.#query) location.reload();
      const cause = `the part "${name}" did not arrive (${stall.signal.aborted ? "it stalled" : error.message})`;
      this.#parts.delete(name);
      if (atStart.includes(name)) this.#failStart(cause);
      queue.error(cause);
      return cause;
    } finally {
      clearInterval(watch);
    }
  }
}
