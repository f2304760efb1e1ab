// Stepping through a file's commands, with the board beside the transcript.

import { computed, effect, signal } from "@preact/signals-core";
import { html } from "lit-html";
import { Board } from "../board/board.js";
import { watchPointer } from "../board/pointer.js";
import { assign, byId, draw, reveal } from "../dom.js";
import { changed } from "../game.js";
import { fleeting } from "../tasks.js";

/**
 * The input file that is being stepped through. It is stale once the texts have changed.
 * @typedef {Followed & {source: string, isStale: () => boolean}} SteppedFile
 */

/** @param {import("../app.js").App} app */
export function mountStepper(app) {
  const board = new Board(byId("step-board", HTMLCanvasElement));
  const slider = byId("step-slider", HTMLInputElement);
  const latest = signal(/** @type {SteppedFile | undefined} */ (undefined));
  const file = computed(() => (latest.value?.isStale() ? undefined : latest.value));
  /** How many of its commands have run. */
  const count = signal(0);
  const moment = fleeting(file, /** @type {Moment | null} */ (null));

  app.follow(moment, async (signal) => {
    if (!file.value) return null;
    const { source } = file.value;
    const args = { count: count.value };
    const found = await app.ask("transcript.seek", args, { signal });
    if (found) return found;
    // A new worker has yet to be given the file.
    await app.ask("transcript.follow", { source }, { signal });
    return app.ask("transcript.seek", args, { signal });
  });
  effect(() => {
    if (file.value && moment.value) {
      board.show({ subject: file.value, scene: changed(file.value.scene, moment.value.changes) });
    }
  });
  app.announcer.follow(() => {
    const entry = moment.value && (moment.value.entries.at(-1) ?? "The start.");
    return byId("stepper").contains(document.activeElement) ? (entry ?? "") : "";
  });
  draw({
    "step-count": () => moment.value && `${moment.value.count} of ${file.value?.length}`,
    "step-entries": () => moment.value?.entries.map((text) => html`<div>${text}</div>`),
  });
  assign({ "step-slider": () => ({ max: `${file.value?.length ?? 0}`, value: `${count.value}` }) });
  reveal({ stepper: () => file.value });

  /** @param {number} by */
  function step(by) {
    slider.valueAsNumber += by; // the slider keeps it between the ends
    count.value = slider.valueAsNumber;
  }
  slider.oninput = () => {
    count.value = slider.valueAsNumber;
  };
  watchPointer(board);
  app.onClicks({
    "step-back": () => step(-1),
    "step-forward": () => step(1),
    "take-over": async () => {
      if (!file.value) return;
      const args = { source: file.value.source, count: count.value };
      await app.navigation.toPlayWithConsole(app.ask("games.open_moment", args));
    },
  });

  return {
    /**
     * Opens the stepper on an input file.
     * @param {string} source
     * @param {number} at how many commands have run
     * @param {AbortSignal} signal
     * @param {{value: unknown}} scope the stepper closes when this changes
     */
    async follow(source, at, signal, scope) {
      const opened = scope.value;
      latest.value = undefined;
      const followed = await app.ask("transcript.follow", { source }, { signal });
      count.value = at;
      latest.value = { ...followed, source, isStale: () => scope.value !== opened };
    },
  };
}
