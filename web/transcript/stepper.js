// Stepping through a file's commands, with the board beside the transcript.

import { computed, effect, signal } from "@preact/signals-core";
import { html } from "lit-html";
import { Board } from "../board/board.js";
import { watchPointer } from "../board/pointer.js";
import { assign, byId, draw, reveal } from "../dom.js";
import { changed } from "../game.js";
import { fleeting } from "../tasks.js";

/** @typedef {Followed & {source: string, isStale: () => boolean}} File */

/** @param {import("../app.js").App} app */
export function mountStepper(app) {
  const board = new Board(byId("step-board", HTMLCanvasElement));
  const slider = byId("step-slider", HTMLInputElement);
  const latest = signal(/** @type {File | undefined} */ (undefined));
  const file = computed(() => (latest.value?.isStale() ? undefined : latest.value));
  const count = signal(0);
  const moment = fleeting(file, /** @type {Moment | null} */ (null));

  app.follow(moment, async (signal) => {
    const [source, args] = [file.value?.source, { count: count.value }];
    if (source === undefined) return null;
    const found = await app.ask("transcript.seek", args, { signal });
    if (!found) await app.ask("transcript.follow", { source }, { signal });
    return found ?? app.ask("transcript.seek", args, { signal });
  });
  effect(() => {
    if (file.value && moment.value)
      board.show({ subject: file.value, scene: changed(file.value.scene, moment.value.changes) });
  });
  draw({
    "step-count": () => moment.value && `${moment.value.count} of ${file.value?.length}`,
    "step-entries": () => moment.value?.entries.map((text) => html`<div>${text}</div>`),
  });
  assign({ "step-slider": () => ({ max: `${file.value?.length ?? 0}`, value: `${count.value}` }) });
  reveal({ stepper: () => file.value });

  /** @param {number} by */
  function step(by) {
    slider.valueAsNumber += by;
    count.value = slider.valueAsNumber;
  }
  slider.oninput = () => step(0);
  watchPointer(board);
  app.onClicks({
    "step-back": () => step(-1),
    "step-forward": () => step(1),
    "take-over": () =>
      file.value &&
      app.play(app.ask("games.open_moment", { source: file.value.source, count: count.value })),
  });

  return {
    /** @param {string} source @param {number} at how many commands have run @param {AbortSignal} signal @param {{value: unknown}} scope it closes when this changes */
    async follow(source, at, signal, scope) {
      const opened = scope.value;
      latest.value = undefined;
      const followed = await app.ask("transcript.follow", { source }, { signal });
      count.value = at;
      latest.value = { ...followed, source, isStale: () => scope.value !== opened };
    },
  };
}
