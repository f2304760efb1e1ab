// The page's side of the worker. Requests wait while the engine loads, and outlive its death.

import { engineStatus } from "./status.js";

/**
 * @typedef {object} Parts what dist/engine.js holds
 * @property {string} worker
 * @property {object} lock
 * @property {string} loader
 * @property {string} glue
 * @property {string} wasm
 * @property {string} core
 * @property {string} spare
 *
 * @typedef {{source?: string | Uint8Array, [name: string]: unknown}} Arguments
 *
 * @typedef {object} Options
 * @property {AbortSignal} [signal]
 * @property {(progress: any) => void} [onProgress]
 * @property {Bytes[]} [output] collects the bytes that a job produces
 *
 * @typedef {object} Request
 * @property {string} name
 * @property {Arguments} args
 * @property {Options} options
 * @property {(result: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {number} deaths how many workers died while it was pending
 */

/** Python's refusal of what a user gave it. */
export class Refusal extends Error {
  /** @param {{message: string, line?: number | null, isTransient?: boolean}} fault */
  constructor({ message, line = null, isTransient = false }) {
    super(message);
    this.line = line;
    /** The engine is at fault, not the input. */
    this.isTransient = isTransient;
  }
}

// A worker that is killed says nothing, so its pulse is taken. Beats are counted rather than
// timed, because a sleeping laptop must not look like a dead worker.
const BEAT_MS = 500;
const BEATS_TO_ANSWER = 6;
const BEATS_TO_START = 120;
const BEATS_TO_WORK = 240; // reading a large level is one long call
const DOWNLOAD_MS = 120_000;

const SCRIPT_URL = new URL(
  "engine.js",
  /** @type {HTMLScriptElement} */ (document.currentScript).src,
);

/** @type {Map<number, Request>} */
const pending = new Map();
/** Tickets that may keep the worker silent: any just begun, and jobs on a file. @type {Set<number>} */
const slow = new Set();
/** @type {(() => [string, Arguments] | undefined)[]} */
const memories = [];
/** @type {Worker | undefined} */
let worker;
let ready = false;
let silentBeats = 0;
let deathsSinceAnswer = 0;
let lastTicket = 0;

/**
 * Calls a method in game.bridge. Answers come in the order asked, long jobs aside.
 * @param {string} name @param {Arguments} [args] @param {Options} [options]
 * @returns {Promise<any>}
 */
export function ask(name, args = {}, options = {}) {
  return new Promise((resolve, reject) => {
    options.signal?.throwIfAborted();
    const ticket = ++lastTicket;
    pending.set(ticket, { name, args, options, resolve, reject, deaths: 0 });
    if (ready) post(ticket, name, args);
    options.signal?.addEventListener("abort", () => {
      if (pending.delete(ticket) && ready) worker?.postMessage({ cancel: ticket });
      reject(options.signal?.reason);
    });
  });
}

/**
 * Registers the request that gives a new worker back some state of the one that died.
 * @param {() => [string, Arguments] | undefined} memory
 */
export function remember(memory) {
  memories.push(memory);
}

export function startEngine() {
  engineStatus("loading");
  if (typeof WebAssembly !== "object") {
    fail("this browser has no WebAssembly, or it is turned off");
    return;
  }
  if (!Uint8Array.fromBase64) {
    fail("this browser is too old");
    return;
  }
  self.snackobanEngine = undefined;
  const script = document.createElement("script");
  script.src = SCRIPT_URL.href;
  const stalled = setTimeout(fail, DOWNLOAD_MS, "engine.js has not arrived after two minutes");
  script.onload = script.onerror = (/** @type {Event | string} */ event) => {
    clearTimeout(stalled);
    if (worker) return; // a retry overtook this download
    if (event instanceof Event && event.type === "load") spawn();
    else fail("engine.js could not be loaded");
  };
  document.head.append(script);
}

function spawn() {
  const parts = self.snackobanEngine;
  if (!parts) {
    fail("engine.js is damaged");
    return;
  }
  engineStatus("loading");
  silentBeats = 0;
  // A blob: URL would fail on file://, and Pyodide refuses classic workers.
  worker = new Worker(`data:text/javascript,${encodeURIComponent(parts.worker)}`, {
    type: "module",
  });
  worker.onerror = (event) => died(event.message ?? "the worker could not start");
  worker.onmessage = ({ data }) => {
    silentBeats = 0;
    if (data.crash) died(data.crash);
    else if (data.ready) resume();
    else if (data.begun) slow.add(data.begun);
    else if (data.ticket) receive(data);
    else slow.delete(data.cancelled);
  };
  worker.postMessage({ parts });
}

function resume() {
  ready = true;
  for (const memory of memories) {
    const request = memory();
    if (request) post(++lastTicket, ...request);
  }
  for (const [ticket, { name, args, options }] of pending) {
    options.output?.splice(0);
    post(ticket, name, args);
  }
  engineStatus("ready");
}

/** @param {number} ticket @param {string} name @param {Arguments} args */
function post(ticket, name, { source, ...rest }) {
  const json = JSON.stringify(rest, (_, value) => value?.toWellFormed?.() ?? value);

  worker?.postMessage({ ticket, name, json, source });
}

/** @param {{ticket: number, json: string, output: Bytes}} message */
function receive({ ticket, json, output }) {
  const reply = JSON.parse(json);
  const request = pending.get(ticket);
  if (!("progress" in reply && request?.args.source)) slow.delete(ticket);
  if (!request) return;
  if (output.length) request.options.output?.push(output);
  if ("progress" in reply) {
    if (reply.progress) request.options.onProgress?.(reply.progress);
    return;
  }
  pending.delete(ticket);
  deathsSinceAnswer = 0;
  if (reply.error) request.reject(new Refusal(reply.error));
  else request.resolve(reply.result);
}

/** @param {string} cause */
function died(cause) {
  const hadStarted = ready;
  if (worker) worker.onmessage = null;
  worker?.terminate();
  worker = undefined;
  ready = false;
  slow.clear();
  // A worker that never started, or never answered, would only fail again.
  if (!hadStarted || ++deathsSinceAnswer > 3) {
    fail(cause);
    return;
  }
  for (const [ticket, request] of pending) {
    if (++request.deaths > 1) {
      pending.delete(ticket);
      const message = `the engine stopped while doing this (${cause})`;
      request.reject(new Refusal({ message, isTransient: true }));
    }
  }
  spawn();
}

/** @param {string} cause */
function fail(cause) {
  engineStatus("failed", cause, startEngine);
}

setInterval(() => {
  if (!worker) return;
  const patience = !ready ? BEATS_TO_START : slow.size ? BEATS_TO_WORK : BEATS_TO_ANSWER;
  if (++silentBeats > patience) died("the engine does not answer");
  else if (ready) worker.postMessage({});
}, BEAT_MS);
