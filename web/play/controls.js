// Keys, swipes, taps and the buttons under the board.

import { attempt, onClicks } from "../actions.js";
import { historyKeys, shortcutOf, wayOf, zoomKeys } from "../board/keys.js";
import { watchPointer } from "../board/pointer.js";
import { byId, isTyping } from "../dom.js";
import { currentView, goTo } from "../views.js";
import { cancelSearch, followHint, hint, solve } from "./advice.js";
import { act, game, inquire, send } from "./game.js";
import { readBoard } from "./inspector.js";
import { stopPlayback, togglePlayback } from "./playback.js";
import { dropChoice, pointAt } from "./pointing.js";
import { board, say, sayRefusal } from "./stage.js";
import { nextLevel } from "./victory.js";

/** @param {Pair} way */
function step([dx, dy]) {
  const letter = dx ? (dx > 0 ? "E" : "W") : dy > 0 ? "S" : "N";
  board.marks.cursor = undefined;
  sayRefusal(send(`MOVE ${letter} 1`));
}

/** @param {Pair} way */
async function moveCursor(way) {
  board.canvas.focus({ preventScroll: true }); // so that Enter acts on the square
  if (!game.saved) return;
  const at = board.moveCursor(way);
  const about = await inquire("play.describe", { at });
  say(board.marks.reach?.includes(at) ? `${about} Marked.` : about);
}

function confirm() {
  if (game.status.ending === "won") nextLevel();
  else if (board.marks.cursor !== undefined) pointAt(board.marks.cursor);
  else followHint();
}

function dismiss() {
  cancelSearch();
  stopPlayback();
  dropChoice();
  board.mark({ cursor: undefined });
}

const undo = () => act("play.undo");
const redo = () => act("play.redo");
const restart = () => act("play.restart");

/** @type {Map<string, () => unknown>} */
const SHORTCUTS = new Map(
  Object.entries({
    ...historyKeys(undo, redo),
    r: restart,
    h: hint,
    o: solve,
    p: togglePlayback,
    n: nextLevel,
    b: readBoard,
    l: () => goTo("levels"),
    enter: confirm,
    escape: dismiss,
    "/": () => byId("command").focus(),
    ...zoomKeys(board),
  }),
);

addEventListener("keydown", (event) => {
  if (currentView() !== "play" || isTyping(event)) return;
  const target = /** @type {Element} */ (event.target);
  if (event.key === "Enter" && target.matches("button, a, summary")) return;
  if (event.key.startsWith("Arrow") && target.matches("#log-scroller:focus-visible")) return;
  const way = wayOf(event);
  const shortcut = SHORTCUTS.get(shortcutOf(event));
  if (way && event.shiftKey) moveCursor(way);
  else if (way) step(way);
  else if (shortcut) attempt(shortcut);
  else return;
  event.preventDefault();
});

watchPointer(board, { tap: pointAt, swipe: step });

onClicks({
  undo,
  redo,
  restart,
  north: () => step([0, -1]),
  south: () => step([0, 1]),
  west: () => step([-1, 0]),
  east: () => step([1, 0]),
});
