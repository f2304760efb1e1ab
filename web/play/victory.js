// The end of a level: its result, and the way to the next.

import { computed, effect } from "@preact/signals-core";
import { html } from "lit-html";
import { assign, byId, draw, enabled, focusHome, reveal } from "../dom.js";
import { fleeting } from "../tasks.js";

const MOMENT_MS = 700; // so that a second tap or Enter, meant for the board, does not skip the win
const CONFETTI = 36;
export const MAIN_BUTTONS = { next: "next-level", food: "back-for-food", share: "share-win" };

/** @param {import("./view.js").PlayView} play */
export function mountVictory({ app, game }) {
  const victory = computed(() => (game.isLive.value ? game.status.value.victory : null));
  const isDismissed = fleeting(game.position, false);
  /** Whether the card's buttons work yet. */
  const isReady = fleeting(game.position, false);
  const isShown = computed(() => victory.value !== null && !isDismissed.value);

  app.onClicks({
    "next-level": () =>
      isReady.value && victory.value && app.navigation.proceed(victory.value.next),
    "play-again": () => isReady.value && app.ask("play.again"),
    "back-for-food": () => isReady.value && app.ask("food.go_back"),
    "victory-close": () => {
      isDismissed.value = true;
    },
    "victory-open": () => {
      isDismissed.value = false;
    },
    "back-to-editor": () => app.navigation.proceed({ to: "editor" }),
  });

  /** @param {Star} star */
  const star = ({ goal, isWon }) => html`<li class=${isWon ? "won" : ""}>
    <span role="img" aria-label=${isWon ? "Star won:" : "Star missed:"}>${isWon ? "★" : "☆"}</span>${goal}</li>`;
  draw({
    "victory-title": () =>
      html`${victory.value?.title}${victory.value?.isPerfect ? html` <i class="par">Par</i>` : ""}`,
    stars: () => victory.value?.stars.map(star),
    score: () => victory.value?.score,
    "next-level": () => victory.value?.next.label,
    "back-for-food": () => victory.value?.wayToFood,
    "won-words": () => victory.value?.summary,
    confetti: () => Array.from({ length: CONFETTI }, (_, n) => html`<i .style=${`--n: ${n}`}></i>`),
  });
  assign({
    "next-level": () => enabled(isReady.value),
    "play-again": () => enabled(isReady.value),
    "back-for-food": () => enabled(isReady.value),
    victory: () => ({ className: game.update.value.motions.length ? "victory fresh" : "victory" }),
  });
  for (const [name, id] of Object.entries(MAIN_BUTTONS)) {
    assign({ [id]: () => ({ className: victory.value?.main === name ? "primary" : "" }) });
  }
  reveal({
    victory: () => isShown.value,
    won: () => victory.value && isDismissed.value,
    "back-for-food": () => victory.value?.wayToFood,
  });
  const wonPosition = computed(() => victory.value && game.position.value);
  effect(() => {
    if (!wonPosition.value) return;
    const timer = setTimeout(() => {
      isReady.value = true;
    }, MOMENT_MS);
    // The card may be shown just after this. Enter on the board presses its main button, and there
    // a screen reader goes on passing the other keys to the game.
    queueMicrotask(() => {
      if (!document.activeElement?.matches("input, dialog *")) focusHome(byId("victory"));
      byId("victory").scrollIntoView({ block: "nearest" }); // large text may push it off the screen
    });
    return () => clearTimeout(timer);
  });
}
