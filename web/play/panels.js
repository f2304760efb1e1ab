// The panels beside the board: food, the commands that ask about the game, and the board in words.

import { computed, effect, signal } from "@preact/signals-core";
import { html } from "lit-html";
import { icon, legend } from "../board/legend.js";
import { byId, draw, openSignal, reveal } from "../dom.js";

/** @param {import("./view.js").PlayView} play */
export function mountPanels({ app, game, chosen, hasConsole, sendCommand }) {
  const { about, scene, status } = game;
  const boxes = byId("inspect-box", HTMLSelectElement);
  const items = byId("inspect-item", HTMLSelectElement);

  /**
   * Makes the click handler for an action. It ignores the second click of two, which would land on
   * the button that undoes the first.
   * @param {FoodAction} action
   */
  const clickFor = (action) => (/** @type {MouseEvent} */ event) => {
    if (event.detail < 2) sendCommand(action.command);
  };
  /** @param {string | null} snack */
  const picture = (snack) => snack && icon({ layers: [snack] });
  /**
   * @param {FoodAction} action
   * @param {string} name
   */
  const button = (action, name) => html`<button class="small" aria-label="${action.label}: ${name}"
    @click=${clickFor(action)}>${action.label}</button>`;
  /** @param {Item} item */
  const row = ({ badge, snack, name, detail, actions }) => html`<li>
    <span class="snack" aria-hidden="true">${picture(snack)}<b>${badge}</b></span>
    <span class="name">${name} <small>${detail}</small></span>${actions.map((it) => button(it, name))}</li>`;
  /** @param {Portion} portion */
  const portion = ({ snack, fate, words }) =>
    html`<span class=${fate} role="img" aria-label=${words} title=${words}>${picture(snack)}</span>`;
  /** What can be dropped on the chosen box, or taken from it. */
  const offered = computed(() =>
    status.value.inventory.flatMap(({ snack, name, actions }) =>
      actions
        .filter(({ box }) => box === chosen.value)
        .map(
          (it) =>
            html`<button class="small" @click=${clickFor(it)}>${picture(snack)}${it.verb} ${name}</button>`,
        ),
    ),
  );

  // These may be thousands long, so they are filled only while they are in sight.
  const isInspecting = openSignal(byId("inspector"));
  const isReading = openSignal(byId("board-words"));
  const listed = computed(() => (isInspecting.value ? about.value : undefined));
  /** @param {string} name */
  const option = (name) => html`<option .value=${name}>${name}</option>`;
  const lines = signal(/** @type {string[]} */ ([]));
  app.follow(lines, (signal) =>
    isReading.value && game.position.value ? app.ask("listen.lines", {}, { signal }) : [],
  );

  draw({
    legend: legend(() => scene.value?.playerSymbol ?? "="),
    inventory: () => (hasConsole.value ? status.value.inventory.map(row) : []),
    tray: () => status.value.tray.map(portion),
    offers: () => offered.value,
    "inspect-box": () => listed.value && scene.peek()?.boxes.map(({ colour }) => option(colour)),
    "inspect-item": () => listed.value?.items.map(option),
    "board-lines": () => lines.value.map((line) => html`<li>${line}</li>`),
  });
  reveal({
    "tray-counter": () => status.value.tray.length,
    offers: () => offered.value.length,
    "food-panel": () => about.value.items.length,
    "no-food": () => !status.value.inventory.length,
    "box-queries": () => scene.value?.boxes.length,
    "item-queries": () => about.value.items.length,
  });
  effect(() => {
    if (chosen.value !== undefined) boxes.selectedIndex = chosen.value;
  });
  app.onClicks({
    "box-info": () => sendCommand(`BOX_INFO ${boxes.value}`),
    "box-info-sorted": () => sendCommand(`BOX_INFO_SORTED ${boxes.value}`),
    "item-info": () => sendCommand(`ITEM_INFO "${items.value}"`),
    "target-info": () => sendCommand("TARGET_INFO"),
    "show-food": () => sendCommand("SHOW_FOOD"),
    display: () => sendCommand("DISPLAY"),
    "display-backward": () => sendCommand("DISPLAY_BACKWARD"),
    quit: () => sendCommand("QUIT"),
    "edit-level": () => app.navigation.toEditor(app.ask("editor.open_level_in_play")),
  });
}
