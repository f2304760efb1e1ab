// State that outlasts a reload. The player's games are in the store, so this may fail in silence.
// The worst loss is the moves of a play-test, which are kept here alone.

import { effect, signal } from "@preact/signals-core";

const LONGEST = 2_000_000; // characters; browsers allow about five million in all

/**
 * Makes a signal whose value is stored for this tab, and so is the same after a reload.
 * With `sharedWithNewTabs`, a new tab also starts with the value that any tab stored last.
 * @template T
 * @param {string} name
 * @param {T} initial
 */
export function storedSignal(name, initial, { sharedWithNewTabs = false } = {}) {
  const key = `snackoban:${name}`;
  const isText = typeof initial === "string";
  const state = signal(initial);
  try {
    const text =
      sessionStorage.getItem(key) ?? (sharedWithNewTabs ? localStorage.getItem(key) : null);
    const stored = isText || text === null ? text : JSON.parse(text);
    if (stored?.constructor === Object(initial).constructor) state.value = stored;
  } catch {
    // Storage is blocked or the text is damaged, so the initial value stands.
  }
  effect(() => {
    const text = isText ? String(state.value) : JSON.stringify(state.value);
    try {
      for (const store of sharedWithNewTabs ? [sessionStorage, localStorage] : [sessionStorage]) {
        store.removeItem(key); // so that a write that fails leaves nothing stale
        if (text.length <= LONGEST) store.setItem(key, text);
      }
    } catch {
      // Storage is blocked or full, so the value lasts only until a reload.
    }
  });
  return state;
}
