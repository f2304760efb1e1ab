// Stepping through a file's commands, with the board beside the transcript.

import { onClicks } from "../actions.js";
import { Board } from "../board/board.js";
import { watchPointer } from "../board/pointer.js";
import { byId, element } from "../dom.js";
import { ask } from "../engine/client.js";
import { playFile } from "../play/opening.js";

const board = new Board(byId("step-board", HTMLCanvasElement));
const slider = byId("step-slider", HTMLInputElement);

/** @type {string | undefined} */
let followed;
let seeking = false;

export function closeStepper() {
  followed = undefined;
  byId("stepper").hidden = true;
}

/** @param {string} source @param {number} count how many commands have run @param {AbortSignal} [signal] */
export async function follow(source, count, signal) {
  const { scene, length } = await ask("files.follow", { source }, { signal });
  followed = source;
  slider.max = String(length);
  slider.valueAsNumber = count;
  byId("stepper").hidden = false;
  board.show(scene);
  await seek();
}

/** Catches up with the slider. Positions passed while Python is busy are skipped. @returns {Promise<void>} */
async function seek() {
  if (seeking || followed === undefined) return;
  const count = slider.valueAsNumber;
  seeking = true;
  const moment = await ask("files.seek", { count }).finally(() => {
    seeking = false;
  });
  if (followed === undefined) return;
  if (!moment) return follow(followed, slider.valueAsNumber); // a new worker has not read it
  board.apply(moment.changes);
  byId("step-count").textContent = `${count} of ${slider.max}`;
  /** @type {string[]} */
  const entries = moment.entries;
  byId("step-entries").replaceChildren(...entries.map((text) => element("div", {}, text)));
  if (count !== slider.valueAsNumber) await seek();
}

/** @param {number} by */
function step(by) {
  slider.valueAsNumber += by;
  seek();
}

slider.oninput = seek;
watchPointer(board);
onClicks({
  "step-back": () => step(-1),
  "step-forward": () => step(1),
  "take-over": () => followed && playFile(followed, { count: slider.valueAsNumber }),
});
