// The queue of requests to Python. They wait while the engine loads, and outlive a worker's death.

import { signal } from "@preact/signals-core";
import { Supervisor } from "./supervisor.js";

/**
 * @template Progress
 * @typedef {object} RequestOptions
 * @property {AbortSignal} [signal]
 * @property {(progress: Progress) => void} [onProgress]
 * @property {Uint8Array<ArrayBuffer>[]} [output] collects the bytes that a job produces
 */
/**
 * @template {keyof Requests} Name
 * @typedef {[args: Requests[Name]["args"], options?: RequestOptions<Requests[Name]["progress"]>]}
 *   Asking
 */
/**
 * @typedef {RequestOptions<any> & PromiseWithResolvers<any> & {ticket: number, name: string,
 *   args: {source?: ToWorker["source"]},
 *   isBegun?: boolean, isBackground?: boolean, hasKilled?: boolean}} Request
 */

/** Python's refusal of what a user gave it. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor({ message, line }) {
    super(message);
    this.line = line;
  }
}

/** How many seconds a worker may be silent: before it begins a slice, and then in one. */
const PATIENCE = { toBegin: 3, inLaterSlice: 15, inFirstSlice: 120 };

/**
 * Python gets one slice of one request at a time. So moves keep their order, and a long job goes to
 * the back of the queue between its slices.
 */
export class Engine {
  /** Grows when a worker has died. Whatever Python must be told again follows this. */
  workers = signal(1);
  /** @type {Request[]} */
  #queue = [];
  /**
   * Those that wait for a part of the engine to arrive.
   * @type {Request[]}
   */
  #parked = [];
  /** @type {Request | undefined} */
  #running;
  #lastTicket = 0;
  #supervisor;
  #page;

  /**
   * @param {string} script the URL of the page's script
   * @param {import("./snapshots.js").Snapshots} snapshots
   * @param {{read: (query: Query) => Promise<Found>, onReply: (reply: Reply) => void}} page
   */
  constructor(script, snapshots, page) {
    this.#page = page;
    this.#supervisor = new Supervisor(script, snapshots, {
      onReady: () => this.#next(),
      onMessage: (message) => this.#hear(message),
      onDeath: (cause, hadStarted) => this.#requeue(cause, hadStarted),
      isIdle: () => !this.#running && !this.#queue.length && !this.#parked.length,
    });
    this.prepared = this.#supervisor.prepared;
    document.addEventListener("visibilitychange", () => this.#next());
  }

  /**
   * Calls a method in game.bridge.
   * @template {keyof Requests} Name
   * @param {Name} name
   * @param {{} extends Requests[Name]["args"] ? Partial<Asking<Name>> : Asking<Name>} asking
   * @returns {Promise<Requests[Name]["result"]>}
   */
  ask = (name, ...asking) => {
    const [args = {}, options = {}] = asking;
    const ticket = ++this.#lastTicket;
    /** @type {Request} */
    const request = { ...options, ...Promise.withResolvers(), ticket, name, args };
    const abort = () => request.reject(request.signal?.reason);
    if (request.signal?.aborted) abort();
    request.signal?.addEventListener("abort", abort);
    this.#queue.push(request);
    this.#next();
    return request.promise;
  };

  #next() {
    // Whatever follows the opening of a game is meant for that game.
    if (this.#parked.some(({ name }) => groupOf(name) === "games")) return;
    while (this.#supervisor.isReady && !this.#running) {
      // A job in the background rests until the tab is shown again.
      const index = this.#queue.findIndex(({ isBackground }) => !(isBackground && document.hidden));
      if (index < 0) return;
      const [request] = this.#queue.splice(index, 1);
      const { ticket, name, args, signal, isBegun } = request;
      if (signal?.aborted) {
        this.#supervisor.send({ cancel: ticket });
      } else if (this.#parked.some((other) => groupOf(other.name) === groupOf(name))) {
        this.#parked.push(request); // a group's requests keep their order
      } else if (isBegun) {
        this.#send(request, {});
      } else {
        const { source, ...rest } = args;
        const json = JSON.stringify(rest, (_, value) => value?.toWellFormed?.() ?? value);
        request.output?.splice(0);
        this.#send(request, { name, json, source });
      }
    }
  }

  /**
   * @param {Request} request
   * @param {ToWorker} message
   */
  #send(request, message) {
    this.#running = request;
    this.#supervisor.expectWithin(PATIENCE.toBegin);
    this.#supervisor.send({ ticket: request.ticket, ...message });
  }

  /**
   * @param {Request} request
   * @param {Reply} reply
   * @param {FromWorker["output"]} output
   */
  async #receive(request, reply, output) {
    const worker = this.workers.peek();
    if (output?.length) request.output?.push(output);
    try {
      this.#page.onReply(reply);
      if ("progress" in reply && !request.signal?.aborted) request.onProgress?.(reply.progress);
    } catch (error) {
      reportError(error); // a fault in drawing must not stop the queue
    }
    if (reply.query) {
      const found = JSON.stringify(await this.#page.read(reply.query));
      if (worker === this.workers.peek()) this.#send(request, { found });
      return;
    }
    if (reply.state === "paused") {
      this.#queue.push(Object.assign(request, { isBegun: true, isBackground: reply.isBackground }));
    } else if (reply.fault) {
      request.reject(new Refusal(reply.fault));
    } else {
      request.resolve(reply.result);
    }
    this.#running = undefined;
    this.#next();
  }

  /** @param {FromWorker} message */
  #hear({ begun, json, output, parked, arrived }) {
    const request = this.#running;
    if (request && begun) {
      const isLater = request.isBegun && !request.args.source; // reading a large file is one long call
      this.#supervisor.expectWithin(isLater ? PATIENCE.inLaterSlice : PATIENCE.inFirstSlice);
    } else if (request && json) {
      this.#receive(request, JSON.parse(json), output);
    } else if (request && parked) {
      this.#parked.push(Object.assign(request, { isBegun: false }));
      this.#running = undefined;
      this.#next();
    } else if (arrived) {
      this.#queue.unshift(...this.#parked.splice(0));
      this.#next();
    }
  }

  /**
   * Has the next worker begin each unanswered request again, but for one that has now killed two.
   * @param {string} cause
   * @param {boolean} hadStarted
   */
  #requeue(cause, hadStarted) {
    const running = this.#running;
    this.#running = undefined;
    const waiting = [...this.#parked.splice(0), ...this.#queue.splice(0)];
    const message = `The engine stopped while doing this (${cause})`;
    if (running?.hasKilled) {
      running.reject(new Refusal({ message, line: null }));
    } else if (running) {
      waiting.unshift(Object.assign(running, { hasKilled: true }));
    }
    if (hadStarted) this.workers.value++; // what this asks goes first
    this.#queue.push(...waiting.map((request) => Object.assign(request, { isBegun: false })));
  }
}

/** @param {string} name of a request, such as "play.undo" */
function groupOf(name) {
  return name.split(".")[0];
}
