// Keeps one worker running. It starts it, replaces it if it dies, and renews it once it is bloated.

import { sleep } from "../tasks.js";
import { Loader, messageFrom } from "./loader.js";
import { engineProgress, engineStatus } from "./status.js";

// A worker that is killed says nothing, so silence is counted. It is not timed, because a
// sleeping laptop must not look like a dead worker.
const BEAT_MS = 500;
const SECONDS_TO_START = 60;
const MOST_DEATHS_IN_A_ROW = 3;
const RENEWAL_DELAY_MS = 5000; // so that a run of short searches costs one renewal
const RENEWAL_RETRY_MS = 120_000;

/**
 * @typedef {object} Listener
 * @property {() => void} onReady
 * @property {(message: FromWorker) => void} onMessage
 * @property {(cause: string, hadStarted: boolean) => void} onDeath all that Python knew is lost
 * @property {() => boolean} isIdle whether no request is under way or waiting
 */

export class Supervisor {
  isReady = false;
  /** @type {Worker | undefined} */
  #worker;
  /**
   * The worker that is to take its place.
   * @type {Worker | undefined}
   */
  #successor;
  /** Whether the worker may have started from the snapshot. */
  #isRestored = false;
  #mayRenew = true;
  #messagesSent = 0;
  #deathsInARow = 0;
  #silenceTimer = 0;
  #snapshots;
  #loader;
  #listener;

  /**
   * @param {string} script the URL of the page's script
   * @param {import("./snapshots.js").Snapshots} snapshots
   * @param {Listener} listener
   */
  constructor(script, snapshots, listener) {
    this.#snapshots = snapshots;
    this.#listener = listener;
    this.#loader = new Loader(script, {
      onProgress: (fraction) => {
        if (this.#isStarting) this.expectWithin(SECONDS_TO_START);
        engineProgress(fraction);
      },
      onStartFault: (cause) => {
        if (this.#isStarting) this.#died(cause);
      },
      onFault: async (cause) => {
        await new Promise((retry) => engineStatus("failed", cause, () => retry(undefined)));
        engineStatus(this.isReady ? "ready" : "loading");
      },
    });
    /** Resolves once every part has come, and the next start is prepared. */
    this.prepared = this.#loader.fetched.then(() => this.#snapshots.ensure(this.#loader));
    this.#start(this.#snapshots.read());
  }

  get #isStarting() {
    return this.#worker !== undefined && !this.isReady;
  }

  /** @param {ToWorker} message */
  send(message) {
    this.#messagesSent += 1;
    this.#worker?.postMessage(message);
  }

  /**
   * The worker is taken for dead unless it says something within this time.
   * @param {number} seconds
   */
  expectWithin(seconds) {
    let beatsLeft = (1000 * seconds) / BEAT_MS;
    clearInterval(this.#silenceTimer);
    this.#silenceTimer = setInterval(() => {
      beatsLeft -= 1;
      if (beatsLeft < 0) this.#died("the engine does not answer");
    }, BEAT_MS);
  }

  /** @param {Promise<import("./snapshots.js").Snapshot | undefined>} [snapshot] */
  #start(snapshot) {
    if (typeof WebAssembly !== "object") {
      return this.#fail("this browser has no WebAssembly, or it is turned off");
    }
    engineStatus("loading");
    this.expectWithin(SECONDS_TO_START);
    this.#loader.forgetFailures();
    this.#isRestored = false;
    snapshot?.then((found) => {
      this.#isRestored = found !== undefined;
    });
    try {
      this.#replaceWorker(this.#loader.spawn("serve", snapshot));
    } catch (error) {
      this.#died(`this browser does not let it start (${error})`);
    }
  }

  /** @param {Worker | undefined} worker */
  #replaceWorker(worker) {
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = worker;
    this.#mayRenew = true;
    if (!worker) return;
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = ({ message }) =>
      this.#died(message ?? "the worker's script could not be loaded");
  }

  /** @param {FromWorker} message */
  #hear(message) {
    if (message.crash) return this.#died(message.crash);
    if (message.ready || message.json || message.parked) clearInterval(this.#silenceTimer);
    if (message.json) this.#deathsInARow = 0;
    if (message.isBloated && this.#mayRenew) this.#renew();
    if (message.ready) {
      performance.mark(`ready from ${message.ready}`);
      this.isReady = true;
      engineStatus("ready");
      this.#listener.onReady();
    } else {
      this.#listener.onMessage(message);
    }
  }

  /** @param {string} cause */
  #died(cause) {
    const hadStarted = this.isReady;
    this.isReady = false;
    this.#deathsInARow += 1;
    clearInterval(this.#silenceTimer);
    this.#replaceWorker(undefined);
    this.#successor?.terminate();
    this.#listener.onDeath(cause, hadStarted);
    if (this.#isRestored) {
      this.#snapshots.discard();
      this.#start();
    } else if (hadStarted && this.#deathsInARow <= MOST_DEATHS_IN_A_ROW) {
      this.#start();
    } else {
      this.#fail(cause); // a worker that never started, or never answers, would only fail again
    }
  }

  /** @param {string} cause */
  #fail(cause) {
    engineStatus("failed", cause, () => {
      this.#loader.startAfresh();
      this.#start();
    });
  }

  /**
   * Replaces a worker whose memory has grown.
   * WebAssembly's memory never shrinks, so only a new worker gives a search's memory back. The old
   * one serves until the new one has its state, so no request waits, and the page sees no change.
   */
  async #renew() {
    const old = /** @type {Worker} */ (this.#worker);
    this.#mayRenew = false;
    await this.#idleAfter(RENEWAL_DELAY_MS);
    if (this.#worker !== old) return;
    const successor = this.#loader.spawn("serve", this.#snapshots.read());
    this.#successor = successor;
    try {
      const source = await messageFrom(successor, "ready");
      for (let pause = BEAT_MS; !(await this.#carryOver(old, successor)); pause *= 2) {
        await this.#idleAfter(pause);
      }
      this.#isRestored = source === "snapshot";
      this.#replaceWorker(successor);
      performance.mark("renewed");
    } catch {
      successor.terminate();
      setTimeout(() => {
        this.#mayRenew = true;
      }, RENEWAL_RETRY_MS);
    }
    this.#successor = undefined;
  }

  /**
   * Copies Python's state. Resolves with false if a request has made the copy stale.
   * @param {Worker} old
   * @param {Worker} successor
   */
  async #carryOver(old, successor) {
    if (!this.#listener.isIdle()) return false;
    const sentBefore = this.#messagesSent;
    old.postMessage({ task: "pack" });
    const state = await messageFrom(old, "state");
    if (!state) throw new Error("the state cannot be carried over");
    successor.postMessage({ task: "unpack", state });
    await messageFrom(successor, "unpacked");
    return this.#messagesSent === sentBefore && this.#worker === old;
  }

  /** @param {number} milliseconds */
  async #idleAfter(milliseconds) {
    await sleep(milliseconds);
    while (!this.#listener.isIdle()) {
      await sleep(BEAT_MS);
    }
  }
}
