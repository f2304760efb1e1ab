// The commands that ask about the game, without typing; and the board in words.

import { onClicks } from "../actions.js";
import { byId, element } from "../dom.js";
import { game, inquire, onUpdate, send } from "./game.js";
import { onChoice } from "./pointing.js";
import { say, sayRefusal } from "./stage.js";

const panel = byId("inspector", HTMLDetailsElement);
const words = byId("board-words", HTMLDetailsElement);
const boxes = byId("inspect-box", HTMLSelectElement);
const items = byId("inspect-item", HTMLSelectElement);

/** The lists may be thousands long, so they are filled only once they are in sight. */
let filledFor = "";

function fillLists() {
  if (!panel.open || filledFor === game.about.key) return;
  filledFor = game.about.key;
  boxes.replaceChildren();
  items.replaceChildren();
  for (const { colour } of game.scene.boxes) boxes.add(new Option(colour, colour));
  for (const name of game.about.items) items.add(new Option(name, name));
  byId("box-queries").hidden = !boxes.length;
  byId("item-queries").hidden = !items.length;
}

async function fillWords() {
  if (!words.open) return;
  /** @type {string[]} */
  const lines = await inquire("play.read_board");
  byId("board-lines").replaceChildren(...lines.map((line) => element("li", {}, line)));
}

export async function readBoard() {
  say((await inquire("play.read_board")).join(" "));
}

panel.ontoggle = fillLists;
words.ontoggle = fillWords;
onUpdate(() => {
  fillLists();
  fillWords();
});
onChoice((box) => {
  if (box !== undefined) boxes.selectedIndex = box;
});

/** @param {() => string} command */
const sending = (command) => () => sayRefusal(send(command()));

onClicks({
  "box-info": sending(() => `BOX_INFO ${boxes.value}`),
  "box-info-sorted": sending(() => `BOX_INFO_SORTED ${boxes.value}`),
  "item-info": sending(() => `ITEM_INFO "${items.value}"`),
  "target-info": sending(() => "TARGET_INFO"),
  "show-food": sending(() => "SHOW_FOOD"),
  display: sending(() => "DISPLAY"),
  "display-backward": sending(() => "DISPLAY_BACKWARD"),
  quit: sending(() => "QUIT"),
});
