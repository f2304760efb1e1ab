// Links carry an input file in the URL's fragment, which never reaches a server.

import { effect } from "@preact/signals-core";
import { html } from "lit-html";
import { copy } from "./files.js";

const PREFIX = "#level=";

export const hasLink = () => location.hash.startsWith(PREFIX);

/** @param {string} packed @param {string} fieldId @returns {Promise<string>} what to tell the user */
export async function copyLink(packed, fieldId) {
  const local =
    " It opens on this computer only; for others, make it on a hosted copy of the game.";
  const told = await copy(location.href.split("#")[0] + PREFIX + packed, fieldId);
  return told + (location.protocol === "file:" ? local : "");
}

/** @param {import("./app.js").App} app */
export async function openLink(app) {
  const source = location.hash.slice(PREFIX.length);
  const game = await app.ask("games.open_link", { source }).finally(() => {
    // Once opened, the link leaves the address: a reload then keeps the moves made since.
    if (location.hash === PREFIX + source) app.goTo("play");
  });
  if (!game) return;
  const back = () => app.attempt(() => app.play(app.ask("games.resume", { game })));
  const control = html`<button class="primary" @click=${back}>Back to it</button>`;
  app.notices.mention("The game you were playing is kept.", control);
  const opened = app.game.position.value;
  effect(function () {
    if (app.game.position.value === opened) return;
    app.notices.drop((notice) => notice.control === control);
    this.dispose();
  });
}
