// The par in the counters, and the search for one where a level comes with none.

import { computed } from "@preact/signals-core";
import { assign, draw, reveal } from "../dom.js";
import { fleeting } from "../tasks.js";

/** @param {import("./view.js").PlayView} play */
export function mountPar({ app, game }) {
  const { about, status, isLive } = game;
  const level = computed(() => {
    const { key, shelf, seeksPar } = about.value;
    return seeksPar && isLive.value ? `${key} ${shelf}` : "";
  });
  const isSearched = fleeting(level, false);
  app.keepRunning(async (signal) => {
    if (!level.value) return;
    await app.ask("par.find", {}, { signal });
    isSearched.value = true;
  });
  // A win on the player's own level may become the par. It does not interrupt the search.
  const isWon = computed(() => status.value.ending === "won");
  app.keepRunning(
    (signal) => isSearched.value && isWon.value && app.ask("par.find", {}, { signal }),
  );

  draw({
    par: () => status.value.par,
    "par-name": () => (status.value.isAuthorsPar ? "Author’s par" : "Par"),
  });
  assign({ "par-counter": () => ({ title: status.value.parNote }) });
  reveal({ "par-counter": () => status.value.par });
}
