// Links carry an input file or a pack in the URL's fragment, which never reaches a server.

import { effect } from "@preact/signals-core";
import { html } from "lit-html";
import { copy } from "./files.js";

const PREFIX = "#level=";

export const hasLink = () => location.hash.startsWith(PREFIX);

/**
 * The day that `#daily` or `#daily=YYYY-MM-DD` names, or else nothing.
 * @param {string} today
 */
export function linkedDay(today) {
  const match = /^#daily(?:=(.*))?$/.exec(location.hash);
  return match ? match[1] || today : "";
}

/**
 * @param {Promise<string>} packed
 * @param {string} fieldId
 * @returns {Promise<string>} what to tell the user
 */
export async function copyLink(packed, fieldId) {
  const local =
    " It opens on this computer only; for others, make it on a hosted copy of the game.";
  const link = packed.then((data) => location.href.split("#")[0] + PREFIX + data);
  const told = await copy(link, fieldId);
  return told + (location.protocol === "file:" ? local : "");
}

/**
 * Has Python open the link in the address, if there is one. It then leaves the address, so that a
 * reload keeps the moves made since.
 * @param {import("./app.js").App} app
 * @param {(link: string) => Promise<Arrival>} open
 */
export async function openLink(app, open) {
  const address = location.hash;
  // An empty link must be refused as damaged, and not taken for no link, so it becomes ".".
  const link = hasLink() ? address.slice(PREFIX.length) || "." : "";
  const isWaiting = () => link && location.hash === address;
  const { left, shelf } = await open(link).catch((error) => {
    if (isWaiting()) app.navigation.goTo("play");
    throw error;
  });
  if (shelf) app.browsing.value = { ...app.browsing.value, shelf, search: "", onlyUnsolved: false };
  if (isWaiting()) app.navigation.goTo(shelf ? "levels" : "play");
  if (left) offerWayBack(app, left);
}

/**
 * Offers the game that a link has replaced, until the player's first move.
 * @param {import("./app.js").App} app
 * @param {string} level
 */
function offerWayBack(app, level) {
  const back = () => app.attempt(() => app.navigation.toPlay(app.ask("games.resume", { level })));
  const control = html`<button @click=${back}>Back to it</button>`;
  app.notices.mention("The game you were playing is kept.", control);
  const opened = app.game.position.value;
  const stop = effect(() => {
    if (app.game.position.value === opened) return;
    app.notices.drop((notice) => notice.control === control);
    stop();
  });
}
