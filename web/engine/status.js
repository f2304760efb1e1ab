import { byId } from "../dom.js";

/**
 * @param {"loading" | "ready" | "failed"} state
 * @param {string} [cause]
 * @param {() => void} [retry]
 */
export function engineStatus(state, cause = "", retry = undefined) {
  document.documentElement.dataset.engine = state;
  byId("engine-cause").textContent = cause && `The engine could not load: ${cause}.`;
  byId("engine-retry").onclick = retry ?? null;
}

export const isEngineReady = () => document.documentElement.dataset.engine === "ready";

/** @param {number} fraction of the bytes that the first move needs */
export function engineProgress(fraction) {
  byId("engine-progress", HTMLProgressElement).value = fraction;
}
