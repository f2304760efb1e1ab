// Keeps the address and the browser's history at what is in view, so that Back always does
// something: it closes a sheet, or returns to the level or the view before.

import { computed, effect } from "@preact/signals-core";
import { siteAddress } from "./links.js";

/**
 * What each entry of the history holds.
 * @typedef {object} HistoryEntry
 * @property {string} place the view, or the level in Play; empty until an address has been followed
 * @property {string} bookmark of that level
 * @property {number} time when the entry was made, which tells Back from Forward
 * @property {boolean} [isSheet] whether it was made for a sheet, which may since have closed
 */

/**
 * @param {import("./app.js").App} app
 * @param {(bookmark: string) => void} follow shows the address's view, and the bookmark's level
 */
export function keepHistory(app, follow) {
  const { view, game, arriving } = app;
  const isPlay = computed(() => view.value === "play");
  const place = computed(() => (isPlay.value ? `play ${game.about.value.key}` : view.value));
  const fragment = computed(() => (isPlay.value && game.about.value.fragment) || view.value);
  /** @type {HistoryEntry} */
  let entry;

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {HistoryEntry} next
   * @param {string} hash
   */
  function write(method, next, hash) {
    entry = next;
    history[method](next, "", siteAddress() + hash);
  }

  /** Has the present entry describe whatever comes into view. */
  function awaitPlace() {
    const time = history.state?.time ?? Date.now();
    write("replaceState", { place: "", bookmark: "", time }, location.hash);
  }

  awaitPlace();
  effect(() => {
    const hasSheet = app.hasSheet.value;
    // A link stays in the address until it has been opened.
    if (isPlay.value && (arriving.value || !game.isLive.value)) return;
    const hash = `#${fragment.value}`;
    const here = { place: place.value, bookmark: isPlay.value ? app.bookmark.peek() : "" };
    if (here.place === entry.place) {
      if (hash !== location.hash) write("replaceState", entry, hash);
    } else if (entry.isSheet || !(entry.place || hasLinkInTheWay())) {
      write("replaceState", { ...here, time: entry.time }, hash);
    } else {
      write("pushState", { ...here, time: Date.now() }, hash);
    }
    if (hasSheet && !entry.isSheet) {
      write("pushState", { ...here, time: Date.now(), isSheet: true }, hash);
    }
  });

  /** Whether the player has left for another view before the address was opened. */
  function hasLinkInTheWay() {
    return !isPlay.peek() && location.hash !== `#${view.peek()}`;
  }

  addEventListener("popstate", ({ state }) => {
    const isBack = state?.time < entry.time;
    const isHere = state?.place === place.peek();
    const hadSheet = app.hasSheet.peek();
    if (isHere) {
      entry = state;
      app.closeSheets();
      if (isBack && !hadSheet) history.back();
    } else {
      awaitPlace();
      follow(state?.bookmark ?? "");
    }
  });
}
