// The par in the counters, and the search for one where a level comes with none.

import { computed } from "@preact/signals-core";
import { assign, draw, reveal } from "../dom.js";

/** @param {import("./view.js").PlayView} play */
export function mountPar({ app, game }) {
  const { about, status, isLive } = game;
  // The search starts again whenever this text changes. It includes the ending, since a win on
  // the player's own level may become the par.
  const question = computed(() => {
    const { key, shelf, seeksPar } = about.value;
    return seeksPar && isLive.value ? `${key} ${shelf} ${status.value.ending}` : "";
  });
  app.keepRunning((signal) => question.value && app.ask("par.find", {}, { signal }));

  const isAuthors = () => status.value.isAuthorsPar;
  draw({
    par: () => status.value.par,
    "par-name": () => (isAuthors() ? "Author’s par" : "Par"),
  });
  assign({
    "par-counter": () => ({
      title: isAuthors() ? "The author’s solution. A shorter one may exist." : "",
    }),
  });
  reveal({ "par-counter": () => status.value.par });
}
