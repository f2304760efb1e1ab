// Hints and solutions. A search is dropped as soon as the position changes.

import { onClicks } from "../actions.js";
import { byId, counted } from "../dom.js";
import { sentence } from "../notices.js";
import { game, inquire, onUpdate, sendFromHere, untilPositionChanges } from "./game.js";
import { play, stopPlayback } from "./playback.js";
import { board, reveal, say, sayRefusal } from "./stage.js";

export const SECONDS = 30;

let search = new AbortController();
/** The commands of the hint on show. @type {string[]} */
let hinted = [];

/** @param {{positions: number, seconds: number}} progress */
export function describeSearch({ positions, seconds }) {
  return `Searching: ${counted(positions, "position")} in ${Math.floor(seconds)} s`;
}

export function cancelSearch() {
  search.abort();
}

/** @returns {Promise<Advice | undefined>} advice that leads to a win */
async function advise() {
  cancelSearch();
  stopPlayback();
  await inquire("play.describe", { at: 0 }); // moves already asked for come first
  if (game.status.ending) {
    say("The game is over. Undo or restart to play on.");
    return undefined;
  }
  cancelSearch();
  const mine = new AbortController();
  search = mine;
  const signal = AbortSignal.any([mine.signal, untilPositionChanges()]);
  /** @param {{positions: number, seconds: number}} progress */
  function onProgress(progress) {
    reveal("search", true);
    byId("search-progress").textContent = describeSearch(progress);
  }
  try {
    /** @type {Advice} */
    const advice = await inquire("assist.advise", { seconds: SECONDS }, { signal, onProgress });
    if (advice.hint) return advice;
    say(sentence(advice.reason));
    return undefined;
  } finally {
    reveal("search", false);
  }
}

export async function hint() {
  const advice = await advise();
  if (!advice?.hint) return;
  showHint(advice.commands.slice(0, advice.hint.steps), advice.hint.trail);
  say(`Hint: ${advice.hint.said}`);
  // So that Enter follows the hint.
  board.marks.cursor = undefined;
  if (document.activeElement?.matches("button")) board.canvas.focus({ preventScroll: true });
}

export async function solve() {
  const advice = await advise();
  if (advice) play(advice.commands);
}

export function followHint() {
  const commands = hinted;
  showHint([]);
  if (commands.length) sayRefusal(sendFromHere(...commands));
}

/** @param {string[]} commands @param {number[]} [trail] */
function showHint(commands, trail) {
  hinted = commands;
  board.mark({ trail });
  reveal("hinted", trail !== undefined);
  if (trail) untilPositionChanges().addEventListener("abort", () => showHint([]));
}

onUpdate((_, isNewLevel) => {
  if (isNewLevel) byId("hint").hidden = byId("solve").hidden = !game.about.targets;
});

onClicks({ hint, solve, "search-cancel": cancelSearch, "follow-hint": followHint });
