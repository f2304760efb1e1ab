// Messages about the page as a whole.

import { byId, element } from "./dom.js";

const MOST_NOTICES = 3;

/** Stays until it is dismissed. @param {string} text @param {{label: string, action: () => unknown}} [offer] */
export function notify(text, offer) {
  const notices = byId("notices");
  const notice = element("div", { className: "notice" }, element("p", {}, text));
  if (offer) {
    notice.append(element("button", { className: "primary", onclick: offer.action }, offer.label));
  }
  notice.append(element("button", {}, "Dismiss"));
  notice.onclick = ({ target }) => target instanceof HTMLButtonElement && notice.remove();
  const others = [...notices.children].filter((other) => other.firstChild?.textContent !== text);
  notices.replaceChildren(...others.slice(1 - MOST_NOTICES), notice);
  return notice;
}

/** For an action's outcome, which is stale once the player turns to something else. @param {string} text */
export function notifyInPassing(text) {
  notify(text).classList.add("passing");
}

addEventListener("pointerdown", ({ target }) => {
  for (const notice of byId("notices").querySelectorAll(".passing"))
    if (!notice.contains(/** @type {Node} */ (target))) notice.remove();
});

/** Python words a cause to follow a prefix; this makes it stand alone. @param {string} cause */
export function sentence(cause) {
  return cause.charAt(0).toUpperCase() + cause.slice(1);
}
