// The food panel: what is carried, what lies on boxes within reach, and what is on the ground.

import { button } from "../actions.js";
import { byId, element } from "../dom.js";
import { game, onUpdate, send } from "./game.js";
import { board, sayRefusal } from "./stage.js";

const MOST_LISTED = 60;

const list = byId("inventory");
let listed = "";

/** @param {string} label @param {string} spoken @param {string} command */
function commandButton(label, spoken, command) {
  const made = button(label, () => sayRefusal(send(command)), "small");
  made.ariaLabel = `${label}: ${spoken}`;
  return made;
}

/** @param {string} badge @param {string} name @param {string} detail @param {HTMLElement[]} buttons */
function row(badge, name, detail, buttons = []) {
  const words = element("span", { className: "name" }, name, " ", element("small", {}, detail));
  return element(
    "li",
    {},
    element("span", { className: "badge", ariaHidden: "true" }, badge),
    words,
    ...buttons,
  );
}

onUpdate(({ status }) => {
  const { scene, about } = game;
  const near =
    about.edition === 2 && !status.ending ? status.near.map((box) => scene.boxes[box]) : [];
  const carried = status.carried.slice(-MOST_LISTED);
  const ground = scene.food.slice(0, MOST_LISTED);
  const content = JSON.stringify([
    carried,
    ground,
    near.map((box) => [box.colour, box.food]),
    about.key,
  ]);
  if (content === listed) return;
  listed = content;

  const hadFocus = list.contains(document.activeElement);
  const rows = [
    ...carried.map((name) => {
      const drops = near.map(({ colour }) =>
        commandButton(`Drop on ${colour}`, name, `DROP "${name}" ${colour}`),
      );
      return row("✓", name, "carried", drops);
    }),
    ...near.flatMap(({ colour, food }) =>
      food.map((name) =>
        row("$", name, `on ${colour}`, [commandButton("Pick up", name, `PICKUP "${name}"`)]),
      ),
    ),
    ...ground.map(({ symbol, name, points }) => row(symbol, name, `${points} pts`)),
  ];
  const unlisted = status.carried.length + scene.food.length - carried.length - ground.length;
  if (unlisted) rows.push(element("li", {}, `and ${unlisted} more`));
  list.replaceChildren(...rows);
  byId("food-panel").hidden = !about.items.length;
  byId("no-food").hidden = rows.length > 0;
  if (hadFocus) (list.querySelector("button") ?? board.canvas).focus({ preventScroll: true });
});
