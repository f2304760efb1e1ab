// The warning that a box can never reach a target.

import { attempt, onClicks } from "../actions.js";
import { byId } from "../dom.js";
import { read, write } from "../storage/store.js";
import { act, game, inquire, onUpdate, untilPositionChanges } from "./game.js";
import { board, reveal } from "./stage.js";

const wanted = byId("warnings", HTMLInputElement);

/** @param {number[]} lost */
function warn(lost) {
  if (lost.length || board.marks.lost?.length) board.mark({ lost });
  const first = game.scene.boxes[lost[0]]?.colour;
  const subject = lost.length > 1 ? `${first} and ${lost.length - 1} more` : first;
  const text = lost.length ? `Stuck: ${subject} can never reach a target.` : "";
  if (byId("stuck-text").textContent !== text) byId("stuck-text").textContent = text;
  reveal("stuck", lost.length > 0);
  reveal("rescue", Boolean(game.saved?.cursor));
}

/** Set while a check is due, in case the next move cancels it. */
let unchecked = false;

async function check() {
  if (!wanted.checked || !game.saved) return warn([]);
  unchecked = true;
  const lost = await inquire("assist.lost", {}, { signal: untilPositionChanges() });
  unchecked = false;
  warn(wanted.checked ? lost : []);
}

onUpdate(({ changes }, isNewLevel) => {
  if (isNewLevel) warn([]);
  if (isNewLevel || unchecked || changes.boxes.length) attempt(check);
});

onClicks({ rescue: () => act("assist.rescue") });

wanted.onchange = () => {
  write("settings", "", { warnings: wanted.checked });
  attempt(check);
};
read("settings").then((settings) => {
  wanted.checked = settings?.warnings ?? true;
});
