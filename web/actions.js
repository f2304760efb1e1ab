// Running what the user asks for. Every handler goes through `attempt`: on file:// the browser
// hides a script's unhandled rejections from it, so no global handler could do this job.

import { byId, element } from "./dom.js";
import { Refusal } from "./engine/client.js";
import { notifyInPassing, sentence } from "./notices.js";

/**
 * Shows the action's refusal, by default as a notice. One that is cancelled needs no word.
 * @template T
 * @param {() => T} action @param {(message: string, refusal: Refusal) => unknown} [onRefusal]
 * @returns {Promise<Awaited<T> | undefined>}
 */
export async function attempt(action, onRefusal = notifyInPassing) {
  try {
    return await action();
  } catch (error) {
    if (error instanceof Refusal) await onRefusal(sentence(error.message), error);
    else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }
}

/** @param {string} label @param {() => unknown} action @param {string} [className] */
export function button(label, action, className = "") {
  return element("button", { type: "button", onclick: () => attempt(action), className }, label);
}

/** @param {Record<string, () => unknown>} actions by their buttons' ids */
export function onClicks(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = () => attempt(action);
}

/** Makes a queue: work given to it runs after the work given before, even if that failed. */
export function takingTurns() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @template T @param {() => T | Promise<T>} work */
  return (work) => {
    const turn = last.then(work);
    last = turn.catch(() => {});
    return turn;
  };
}
