// The page's side of the worker. Requests wait while the engine loads, and outlive its death.

import { Loader } from "./loader.js";
import { engineProgress, engineStatus } from "./status.js";

/**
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

/** @type {Map<number, Request>} */
const pending = new Map();
/** Tickets that may keep the worker silent: any just begun, and jobs on a file. @type {Set<number>} */
const slow = new Set();
/** @type {(() => [string, Arguments] | undefined)[]} */
const memories = [];
/** @type {Worker | undefined} */
let worker;
/** @type {Loader} */
let loader;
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

/** Resolves once every part has been fetched. @param {string} folder the URL of a built file */
export function startEngine(folder) {
  loader = new Loader(folder, {
    onProgress(fraction) {
      if (!ready) silentBeats = 0;
      engineProgress(fraction);
    },
    async onFault(cause) {
      await new Promise((retry) => engineStatus("failed", cause, () => retry(undefined)));
      engineStatus(ready ? "ready" : "loading");
    },
  });
  spawn();
  return loader.fetched;
}

function spawn() {
  if (typeof WebAssembly !== "object") {
    fail("this browser has no WebAssembly, or it is turned off");
    return;
  }
  engineStatus("loading");
  silentBeats = 0;
  worker = loader.spawn();
  worker.onerror = (event) => died(event.message ?? "the worker's script could not be loaded");
  worker.onmessage = ({ data }) => {
    silentBeats = 0;
    if (data.crash) died(data.crash);
    else if (data.ready) resume();
    else if (data.begun) begun(data.begun);
    else if (data.ticket) receive(data);
    else slow.delete(data.cancelled);
  };
}

function resume() {
  ready = true;
  for (const memory of memories) {
    const request = memory();
    if (request) post(++lastTicket, ...request);
  }
  for (const [ticket, { name, args }] of pending) post(ticket, name, args);
  engineStatus("ready");
}

/** A request may begin more than once. @param {number} ticket */
function begun(ticket) {
  slow.add(ticket);
  pending.get(ticket)?.options.output?.splice(0);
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
  engineStatus("failed", cause, () => {
    loader.startAfresh();
    spawn();
  });
}

setInterval(() => {
  if (!worker) return;
  const patience = !ready ? BEATS_TO_START : slow.size ? BEATS_TO_WORK : BEATS_TO_ANSWER;
  if (++silentBeats > patience) died("the engine does not answer");
  else if (ready) worker.postMessage({});
}, BEAT_MS);
