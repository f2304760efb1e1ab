// Pointing at a square: walk there, choose the box on it, or push the chosen box to it.

import { attempt } from "../actions.js";
import { actOnLevel, game, inquire, untilPositionChanges } from "./game.js";
import { board, say, sayRefusal } from "./stage.js";

let choice = new AbortController();

/** @type {((box: number | undefined) => void)[]} */
const listeners = [];

/** @param {(box: number | undefined) => void} listener */
export function onChoice(listener) {
  listeners.push(listener);
}

export function dropChoice() {
  choice.abort();
}

/** @param {number} spot */
export function pointAt(spot) {
  if (!board.scene) return;
  const { chosen, reach } = board.marks;
  const box = game.scene.boxes.findIndex(({ at }) => at === spot);
  if (chosen !== undefined && (box < 0 || reach?.includes(spot))) {
    dropChoice();
    sayRefusal(actOnLevel("play.push", { box: chosen, to: spot }));
  } else if (box < 0) {
    sayRefusal(actOnLevel("play.walk", { to: spot }));
  } else {
    dropChoice();
    if (box !== chosen) attempt(() => choose(box));
  }
}

/** @param {number} box */
async function choose(box) {
  if (!game.saved) return say("The engine is still loading.");
  choice = new AbortController();
  const { signal } = choice;
  /** @param {number | undefined} chosen */
  function tell(chosen) {
    Object.assign(board.marks, { chosen, reach: [] });
    if (chosen === undefined) board.drawSoon();
    for (const listener of listeners) listener(chosen);
  }
  tell(box);
  signal.onabort = () => tell(undefined);
  untilPositionChanges().addEventListener("abort", dropChoice, { signal });

  /** @param {{about: string, spots: number[]}} found @param {string} count */
  function show({ about, spots }, count) {
    board.marks.reach = spots;
    board.draw();
    say(
      `${about} ${spots.length ? `Choose a marked square for it${count}.` : "It cannot be pushed now."}`,
    );
  }
  const all = await inquire(
    "play.destinations",
    { box },
    { signal, onProgress: (nearest) => show(nearest, "") },
  );
  show(all, `, ${all.spots.length} in all`);
}
