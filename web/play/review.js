// The review of a win: a bar for each push, and a slider that chooses among them.

import { computed, effect, signal } from "@preact/signals-core";
import { html } from "lit-html";
import { assign, byId, draw, enabled, focusHome, reveal } from "../dom.js";
import { fleeting, into } from "../tasks.js";

/** @param {import("./view.js").PlayView} play */
export function mountReview(play) {
  const { app, game } = play;
  const { status } = game;
  const slider = byId("review-slider", HTMLInputElement);
  const bars = byId("review-bars");

  /** Names the review in view, if there is one. */
  const name = computed(() => (status.value.visit?.isReview ? status.value.visit.name : ""));
  const review = fleeting(name, /** @type {ReviewView | null} */ (null));
  const fault = fleeting(name, "");
  const progress = signal(0);
  const pushes = computed(() => review.value?.pushes ?? []);
  // The game's position says which push is chosen, so Undo and Redo move along the bars too.
  const chosen = computed(() => pushes.value.findLastIndex((it) => it.moves <= status.value.moves));
  const push = computed(() => pushes.value.at(chosen.value));
  const isBetterShown = fleeting(game.position, false);
  const isShown = computed(() => name.value && game.isLive.value && !status.value.victory);
  let hasJustOpened = false;

  app.follow(
    review,
    (signal) => {
      progress.value = 0;
      if (!name.value || !game.isLive.value) return null;
      return app.ask("review.strip", {}, { signal, onProgress: into(progress) });
    },
    (message) => {
      fault.value = message;
    },
  );

  /** @param {number} index */
  const choose = (index) => play.act(() => app.ask("review.choose", { push: index }));
  const losses = computed(() => pushes.value.flatMap((it, index) => (it.better ? [index] : [])));
  function chooseNextLoss() {
    const next = losses.value.find((index) => index > chosen.value) ?? losses.value.at(0);
    if (next !== undefined) choose(next);
  }
  // A review opens on the first push that went wrong.
  effect(() => {
    if (!review.value || !hasJustOpened) return;
    choose(losses.peek().at(0) ?? 0).then(() => {
      hasJustOpened = false;
      slider.focus({ preventScroll: true });
    });
  });

  slider.oninput = () => {
    const index = slider.valueAsNumber - 1;
    slider.ariaValueText = inWords(index); // a screen reader asks before Python has answered
    choose(index);
  };
  /** @param {PointerEvent} event */
  function chooseUnderPointer(event) {
    if (!event.buttons) return;
    const { left, width } = bars.getBoundingClientRect();
    const index = Math.floor(((event.clientX - left) / width) * pushes.value.length);
    if (index !== chosen.value && pushes.value[index]) choose(index);
  }
  bars.onpointerdown = chooseUnderPointer;
  bars.onpointermove = chooseUnderPointer;
  bars.onclick = () => slider.focus({ preventScroll: true });
  app.onClicks({
    "open-review": () => {
      hasJustOpened = true;
      return app.ask("review.open");
    },
    "review-next": chooseNextLoss,
    "review-better": async () => {
      if (!push.value?.better) return;
      const isWanted = !isBetterShown.value;
      if (push.value.moves !== status.value.moves) await choose(chosen.value);
      isBetterShown.value = isWanted;
    },
    "review-try": async () => {
      if (!push.value) return;
      await app.ask("review.try_from", { push: chosen.value, with_better: isBetterShown.value });
      focusHome(byId("play"));
    },
  });

  /** The push that the board points out: the one that was played, or the better one. */
  const shownPush = computed(() => (isBetterShown.value ? push.value?.better : push.value?.played));
  effect(() => {
    const isAtItsStart = push.value?.moves === status.value.moves;
    play.reviewTrail.value = isAtItsStart ? shownPush.value?.trail : undefined;
  });

  /** @param {number} index of a push */
  function verdict(index) {
    const it = pushes.value[index];
    return it ? `Push ${index + 1} of ${pushes.value.length} ${it.verdict}.` : "";
  }
  /** @param {number} index of a push */
  const inWords = (index) => `${pushes.value[index]?.played.words ?? ""} ${verdict(index)}`.trim();
  app.announcer.follow(() => fault.value || review.value?.summary);
  app.announcer.follow(() => {
    const words = inWords(chosen.value);
    return hasJustOpened || document.activeElement === slider ? "" : words; // it has its own
  });
  app.announcer.follow(() => (isBetterShown.value ? `Better: ${shownPush.value?.words}` : ""));
  /**
   * @param {PushView} push
   * @param {number} index
   */
  function bar({ grade, height, label }, index) {
    const classes = `${grade} ${index === chosen.value ? "chosen" : ""}`;
    return html`<i class=${classes} .style=${`--height: ${height}`}><b>${label}</b></i>`;
  }
  draw({
    "review-summary": () => fault.value || review.value?.summary || "Reviewing…",
    "review-bars": () => pushes.value.map(bar),
    "review-verdict": () => verdict(chosen.value),
    "review-advice": () => (isBetterShown.value ? `Better: ${shownPush.value?.words}` : ""),
  });
  assign({
    "review-progress": () => ({ value: progress.value }),
    "review-slider": () => ({
      max: String(pushes.value.length),
      value: String(chosen.value + 1),
      ariaValueText: inWords(chosen.value),
    }),
    "review-next": () => enabled(losses.value.length),
    "review-better": () => ({
      ...enabled(push.value?.better),
      ariaPressed: String(isBetterShown.value),
    }),
    "review-try": () => enabled(push.value),
  });
  reveal({
    "open-review": () => status.value.par,
    review: () => isShown.value,
    "review-progress": () => !review.value && !fault.value,
    "review-strip": () => review.value,
  });
}
