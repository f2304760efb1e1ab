// The transcript of the game in play. Only its latest entries are kept in the page.

import { byId, element } from "../dom.js";
import { remember } from "../engine/client.js";
import { onUpdate } from "./game.js";

const log = byId("log");

/** @param {Element | null} entry */
const indexOf = (entry) => Number(entry?.getAttribute("data-index") ?? Number.NaN);

// A new worker cannot know which entries the old one left here.
remember(() => ["play.resend_log", {}]);

onUpdate(({ log: { first, from, entries } }) => {
  while (indexOf(log.lastElementChild) >= from) log.lastElementChild?.remove();
  while (indexOf(log.firstElementChild) < first) log.firstElementChild?.remove();
  entries.forEach((text, n) => {
    log.appendChild(element("div", {}, text)).dataset.index = String(from + n);
  });
  byId("log-cut").hidden = first === 0;
  // The scroller is laid out from the bottom, so its end is at 0.
  if (entries.length) requestAnimationFrame(() => byId("log-scroller").scrollTo({ top: 0 }));
});
