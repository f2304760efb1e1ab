// A link names a level, or carries a file, in the URL's fragment, which never reaches a server.

import { html } from "lit-html";
import { copy } from "./files.js";
import { VIEWS } from "./navigation.js";

/** The page's own URL. Its query goes, since that may be the tracker of whoever sent a link. */
export const siteAddress = () => location.href.split(/[?#]/)[0];

const namedView = () => VIEWS.find((view) => view === /^#(\w*)/.exec(location.hash)?.[1]);

export const viewInAddress = () => namedView() ?? "play";

/** The fragment, for Python to read, unless it names a view. */
export const linkInAddress = () => (namedView() ? "" : location.hash.slice(1));

/**
 * Copies a link to a file.
 * @param {Promise<string>} packed
 * @param {string} fieldId
 */
export function copyLink(packed, fieldId) {
  const fragment = packed.then((text) => `level=${text}`);
  return copyAddress(fragment, fieldId);
}

/**
 * @param {string | Promise<string>} fragment
 * @param {string} fieldId
 * @returns {Promise<string>} what to tell the user
 */
export async function copyAddress(fragment, fieldId) {
  const local =
    " It opens on this computer only; for others, make it on a hosted copy of the game.";
  const address = Promise.resolve(fragment).then((text) => `${siteAddress()}#${text}`);
  const told = await copy(address, fieldId);
  return told + (location.protocol === "file:" ? local : "");
}

/**
 * Has Python open the link in the address, if there is one, and does what that leaves to the page.
 * @param {import("./app.js").App} app
 * @param {(link: {fragment: string, today: string}) => Promise<Arrival>} open
 */
export async function openLink(app, open) {
  const fragment = linkInAddress();
  const { left, shelf, day } = await open({ fragment, today: app.clock.today.peek() });
  if (shelf) app.browsing.value = { ...app.browsing.value, shelf, search: "", onlyUnsolved: false };
  if (fragment && fragment === linkInAddress()) {
    app.navigation.goTo(shelf ? "levels" : "play");
    if (day) await app.navigation.playDaily(day);
  }
  if (left) offerWayBack(app, left);
}

/**
 * Offers the game that a link has replaced, until the player's first move.
 * @param {import("./app.js").App} app
 * @param {string} level
 */
function offerWayBack(app, level) {
  const back = () => app.perform(() => app.navigation.toPlay(app.ask("games.resume", { level })));
  const control = html`<button @click=${back}>Back to it</button>`;
  const text = "The game you were playing is kept.";
  app.notices.show({ text, control, isPassing: true, scope: app.game.position });
}
