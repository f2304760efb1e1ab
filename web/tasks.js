// State that goes stale: work that a later task replaces, and values that hold for a while.

import { computed, signal } from "@preact/signals-core";

/** Runs one piece of work at a time. Starting another cancels the one that is running. */
export class Task {
  #running = signal(/** @type {AbortController | undefined} */ (undefined));

  get isRunning() {
    return this.#running.value !== undefined;
  }

  cancel = () => {
    this.#running.peek()?.abort();
    this.#running.value = undefined;
  };

  /**
   * @template T
   * @param {(signal: AbortSignal) => T} work
   * @returns {Promise<Awaited<T>>}
   */
  async run(work) {
    this.#running.peek()?.abort();
    const controller = new AbortController();
    this.#running.value = controller;
    try {
      const result = await work(controller.signal);
      controller.signal.throwIfAborted();
      return result;
    } finally {
      if (this.#running.peek() === controller) this.#running.value = undefined;
    }
  }
}

/**
 * A value that goes back to `initial` whenever its scope changes, so it can never be stale.
 * For example, `fleeting(game.position, false)` is false again after every move.
 * @template T
 * @param {{value: unknown, peek(): unknown}} scope
 * @param {T} initial
 */
export function fleeting(scope, initial) {
  const held = signal({ scope: scope.peek(), value: initial });
  const present = computed(() => (held.value.scope === scope.value ? held.value.value : initial));
  return {
    get value() {
      return present.value;
    },
    set value(value) {
      held.value = { scope: scope.peek(), value };
    },
  };
}

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Makes the function that sets a signal, as to a job's progress.
 * @template T
 * @param {{value: T}} target
 */
export const into = (target) => (/** @type {T} */ value) => {
  target.value = value;
};
