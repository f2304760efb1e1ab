// Hints, solutions, and the warning that the game is lost.

import { computed, effect, signal } from "@preact/signals-core";
import { assign, byId, draw, inquire, reveal } from "../dom.js";
import { into, sleep } from "../tasks.js";

const PAUSE_MS = 600;
const LONG_SEARCH_MS = 1500;

/** @param {import("./view.js").PlayView} play */
export function mountAdvice(play) {
  const { app, game, board, search, warning, proof, stuck, cursor, isPlaying } = play;
  const progress = signal("");

  /**
   * Runs a search that the player has asked for.
   * @param {"assist.hint" | "assist.solve" | "assist.rescue"} request
   */
  async function seek(request) {
    progress.value = "";
    isPlaying.value = false;
    const onProgress = into(progress);
    const found = await search.run((signal) => app.ask(request, {}, { signal, onProgress }));
    if (found) proof.value = found;
  }

  async function solve() {
    const question = await app.ask("assist.question_before_solving");
    if (!question || (await inquire(question.words, question.label))) await seek("assist.solve");
  }

  play.onClicks({
    hint: () => seek("assist.hint"),
    "more-hint": () => seek("assist.hint"),
    solve,
    rescue: () => seek("assist.rescue"),
    "search-cancel": () => play.cancel(true),
    "follow-hint": () => app.ask("play.follow_hint"),
  });
  /** @param {MouseEvent} event */
  function keepDoubleClickFromMarking(event) {
    if (event.detail > 1 && !game.status.value.help) event.stopImmediatePropagation();
  }
  byId("hint").addEventListener("click", keepDoubleClickFromMarking, { capture: true });
  const hintView = computed(() => game.status.value.hintView);
  const hasHint = computed(() => game.status.value.hint !== null);
  effect(() => {
    if (!hasHint.value) return;
    // So that Enter follows the hint.
    cursor.value = undefined;
    if (document.activeElement?.matches("button")) board.canvas.focus({ preventScroll: true });
  });

  const warnings = byId("warnings", HTMLInputElement);
  warnings.onchange = () => app.configure("warnings", warnings.checked);
  /** The layout of the boxes to check for a lost game, or false while no warning is wanted. */
  const watched = computed(
    () => app.settings.value.warnings && app.isVisible.value && game.layout.value,
  );
  app.follow(warning, async (signal) => {
    if (!watched.value) return undefined;
    const onProgress = into(warning);
    const atOnce = await app.ask("assist.stuck", {}, { signal, onProgress });
    if (!atOnce.awaitsPause) return atOnce;
    warning.value = atOnce;
    await pause(game, signal);
    return app.ask("assist.stuck", { has_paused: true }, { signal, onProgress });
  });

  draw({
    "hint-words": () => hintView.value.words,
    "more-hint": () => hintView.value.more,
    reminder: () => game.status.value.reminder,
    "search-progress": () => progress.value,
    "stuck-text": () => stuck.value?.said,
  });
  // The progress changes too fast to be spoken, so a long search is mentioned once.
  effect(() => {
    if (!search.isRunning) return;
    const timer = setTimeout(() => app.announcer.say(progress.value), LONG_SEARCH_MS);
    return () => clearTimeout(timer);
  });
  assign({ warnings: () => ({ checked: app.settings.value.warnings }) });
  reveal({
    hint: () => game.about.value.targets,
    solve: () => game.about.value.targets,
    hinted: () => hintView.value.words || hasHint.value,
    "more-hint": () => hintView.value.more,
    "follow-hint": () => hasHint.value,
    reminder: () => game.status.value.reminder,
    search: () => search.isRunning && progress.value,
    stuck: () => stuck.value?.said,
    rescue: () => game.status.value.cursor,
  });
}

/**
 * Resolves once the player has not moved for a moment.
 * @param {import("../state.js").GameState} game
 * @param {AbortSignal} signal
 */
async function pause(game, signal) {
  let position;
  while (position !== game.position.peek() && !signal.aborted) {
    position = game.position.peek();
    await sleep(PAUSE_MS);
  }
}
