// Makes workers, and sends them the engine's parts. It keeps each part, so that a worker can be
// replaced when the network has gone, or the host has a new release.

import { byFetch, byScripts, textIn } from "./downloads.js";

/**
 * @typedef {object} HeldPart a part that has come, or is coming
 * @property {ReadableStream} pieces
 * @property {Promise<string | undefined>} fault resolves when the download ends, with any cause
 */

const LEAD_BYTES = 100_000; // the next part is asked for when this much of one is still to come
const OPENING_MS = 500; // left to the game to open in, before the other parts are fetched
const STALL_SECONDS = 30;

export class Loader {
  /** On file:// and in a sandboxed frame, a page may load classic scripts and nothing else. */
  #isHosted = origin.startsWith("http");
  /** @type {Map<string, HeldPart>} */
  #parts = new Map();
  /**
   * The parts to fetch again at the next try.
   * @type {Set<string>}
   */
  #failed = new Set();
  /**
   * How much of each part has come.
   * @type {Record<string, number>}
   */
  #fractions = {};
  /** Added to URLs after a failure, since a cache may hold the bad file. */
  #query = "";
  /** @type {Promise<void> | undefined} */
  #retried;
  #script;
  #listener;
  #onFetched = () => {};
  /**
   * Resolves once every part is here.
   * @type {Promise<void>}
   */
  fetched = new Promise((resolve) => {
    this.#onFetched = resolve;
  });

  /**
   * @param {string} script the URL of the page's script, which is beside the parts
   * @param {object} listener
   * @param {(fraction: number) => void} listener.onProgress of the parts that the start needs
   * @param {(cause: string) => void} listener.onStartFault of one of those parts
   * @param {(cause: string) => Promise<void>} listener.onFault of any part, after the start;
   *   resolves on Retry
   */
  constructor(script, listener) {
    this.#script = script;
    this.#listener = listener;
  }

  /**
   * Starts a worker, which says `ready`, `snapshot` or `crash`, or has an error.
   * @param {"serve" | "snapshot"} task
   * @param {Promise<import("./snapshots.js").Snapshot | undefined>} [snapshot] to start from
   */
  spawn(task, snapshot) {
    // A host's policy may forbid data: URLs, but elsewhere only they work in every browser.
    const stub = "data:text/javascript,onmessage=({data})=>(0,eval)(data)";
    const url = this.#isHosted ? this.#locate(RELEASE.worker) : stub;
    // An iPad calls itself a Mac, and any browser on iOS may take another's name. All are Apple's.
    const name = navigator.vendor.startsWith("Apple") ? "without wasm-gc" : "";
    const worker = new Worker(url, { type: "module", name });
    worker.addEventListener("message", ({ data, ports }) => {
      if (data.want) {
        this.#send(data.want, ports[0], data.fault);
      } else if (data.ready) {
        setTimeout(() => this.#fetchTheRest(), OPENING_MS);
      }
    });
    const hasScript = this.#isHosted || this.#sendScript(worker);
    Promise.resolve(snapshot).then(async (found) => {
      if (!found) this.#part(RELEASE.atStart[0]); // while the worker's script loads
      const transfer = found?.pieces.map(({ bytes }) => bytes);
      if (await hasScript) worker.postMessage({ task, snapshot: found }, { transfer });
    });
    return worker;
  }

  /** Lets the parts that failed be fetched again. */
  forgetFailures() {
    for (const name of this.#failed) {
      this.#parts.delete(name);
    }
    this.#failed.clear();
    this.#retried = undefined;
  }

  /** Prepares for another `spawn`, when a worker could not start. */
  startAfresh() {
    // If all of it came, then some of it is damaged.
    if (this.#progress() === 1) this.#parts.clear();
    this.#beginRetry();
  }

  #beginRetry() {
    this.#query = `?${Date.now()}`;
    this.forgetFailures();
    if (this.#isHosted) this.#reloadIfReplaced().catch(() => {}); // offline, the retry will say so
  }

  /**
   * Reloads the page if the host has a new release, since this one's files may be gone for good.
   * Not every host says so with a 404.
   */
  async #reloadIfReplaced() {
    const page = await fetch(location.href, { cache: "no-store" });
    const scriptName = this.#script.slice(this.#script.lastIndexOf("/") + 1);
    if (page.ok && !(await page.text()).includes(scriptName)) location.reload();
  }

  /**
   * Sends a worker its script as text, and resolves with whether it could.
   * @param {Worker} worker
   */
  async #sendScript(worker) {
    try {
      worker.postMessage(await textIn(this.#locate(RELEASE.workerScript)));
      return true;
    } catch {
      const message = `${RELEASE.workerScript} is missing or cut short`;
      worker.dispatchEvent(new ErrorEvent("error", { message }));
      return false;
    }
  }

  /** @param {string} file */
  #locate = (file) => new URL(file + this.#query, this.#script);

  /** How much has come of the parts that a start needs, from 0 to 1. */
  #progress() {
    let come = 0;
    let all = 0;
    for (const name of RELEASE.atStart) {
      come += RELEASE.parts[name].size * (this.#fractions[name] ?? 0);
      all += RELEASE.parts[name].size;
    }
    return come / all;
  }

  async #fetchTheRest() {
    for (const name of Object.keys(RELEASE.parts)) {
      let cause = await this.#part(name).fault;
      while (cause) {
        await this.#retry(cause);
        cause = await this.#part(name).fault;
      }
    }
    this.#onFetched();
  }

  /**
   * Shows the fault, unless one is shown, and resolves when the player retries.
   * @param {string} cause
   */
  #retry(cause) {
    this.#retried ??= this.#listener.onFault(cause).then(() => this.#beginRetry());
    return this.#retried;
  }

  /**
   * Sends a part to a worker, piece by piece as it comes.
   * @param {string} name
   * @param {MessagePort} port
   * @param {string} [fault]
   */
  async #send(name, port, fault) {
    if (fault) {
      this.#failed.add(name);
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

  /**
   * Starts a part's download, unless it has started.
   * @param {string} name
   */
  #part(name) {
    if (!this.#parts.has(name)) {
      /** @type {PromiseWithResolvers<string | undefined>} */
      const { promise: fault, resolve } = Promise.withResolvers();
      const pieces = new ReadableStream({ start: (queue) => resolve(this.#download(name, queue)) });
      this.#parts.set(name, { pieces, fault });
    }
    return /** @type {HeldPart} */ (this.#parts.get(name));
  }

  /**
   * Downloads a part into the queue. Resolves with the cause if it fails.
   * @param {string} name
   * @param {ReadableStreamDefaultController} queue
   */
  async #download(name, queue) {
    const { parts, atStart } = RELEASE;
    const stall = new AbortController();
    // Seconds are counted rather than timed, because a sleeping phone is no stall.
    let silentSeconds = 0;
    const watch = setInterval(() => {
      silentSeconds += 1;
      if (silentSeconds > STALL_SECONDS) stall.abort();
    }, 1000);
    const way = this.#isHosted ? byFetch : byScripts;
    try {
      for await (const { piece, fraction } of way(parts[name], this.#locate, stall.signal)) {
        silentSeconds = 0;
        queue.enqueue(piece);
        this.#fractions[name] = fraction;
        if (!atStart.includes(name)) continue;
        this.#listener.onProgress(this.#progress());
        // One at a time, so that work can begin on it, but asked for early, so the link never idles.
        const next = atStart[atStart.indexOf(name) + 1];
        if (next && (1 - fraction) * parts[name].size < LEAD_BYTES) this.#part(next);
      }
      queue.close();
    } catch (error) {
      const reason = stall.signal.aborted ? "it stalled" : /** @type {Error} */ (error).message;
      const cause = `the part "${name}" did not arrive (${reason})`;
      this.#failed.add(name);
      if (atStart.includes(name)) this.#listener.onStartFault(cause);
      queue.error(cause);
      return cause;
    } finally {
      clearInterval(watch);
    }
  }
}

/**
 * Resolves with this field of the worker's next message that has it. Rejects if the worker fails.
 * @template {keyof FromWorker} Kind
 * @param {Worker} worker
 * @param {Kind} kind
 * @returns {Promise<Required<FromWorker>[Kind]>}
 */
export function messageFrom(worker, kind) {
  const done = new AbortController();
  const { signal } = done;
  return new Promise((resolve, reject) => {
    /** @param {MessageEvent} event */
    function hear({ data }) {
      if (data.crash) {
        reject(new Error(data.crash));
      } else if (kind in data) {
        resolve(data[kind]);
      }
    }
    worker.addEventListener("message", hear, { signal });
    worker.addEventListener("error", reject, { signal });
  }).finally(() => done.abort());
}
