// Hints, solutions, and the warning that the game is lost.

import { computed, effect, signal } from "@preact/signals-core";
import { assign, byId, draw, reveal } from "../dom.js";

/** @param {import("./view.js").Play} play */
export function mountAdvice({ app, game, board, search, stuck, cursor, isPlaying }) {
  const progress = signal("");
  const onProgress = (/** @type {Searched} */ { said }) => (progress.value = said);
  /** @param {"assist.hint" | "assist.solve" | "assist.rescue"} request */
  async function seek(request) {
    progress.value = "";
    isPlaying.value = false;
    const proof = await search.run((signal) => app.ask(request, {}, { signal, onProgress }));
    if (proof && !stuck.value?.said) stuck.value = proof;
  }

  app.onClicks(
    {
      hint: () => seek("assist.hint"),
      solve: () => seek("assist.solve"),
      rescue: () => seek("assist.rescue"),
      "search-cancel": search.cancel,
      "follow-hint": () => app.ask("play.follow_hint"),
    },
    game.say,
  );
  const hasHint = computed(() => game.status.value.hint !== null);
  effect(() => {
    if (!hasHint.value) return;
    // So that Enter follows the hint.
    cursor.value = undefined;
    if (document.activeElement?.matches("button")) board.canvas.focus({ preventScroll: true });
  });

  const warnings = byId("warnings", HTMLInputElement);
  warnings.onchange = () => app.configure("warnings", warnings.checked);
  const layout = computed(() => app.settings.value.warnings && game.update.value.layout);
  app.follow(stuck, (signal) => {
    const onProgress = (/** @type {Stuck} */ soFar) => (stuck.value = soFar);
    return layout.value ? app.ask("assist.stuck", {}, { signal, onProgress }) : undefined;
  });

  draw({ "search-progress": () => progress.value, "stuck-text": () => stuck.value?.said });
  assign({ warnings: () => ({ checked: app.settings.value.warnings }) });
  reveal({
    hint: () => game.about.value.targets,
    solve: () => game.about.value.targets,
    hinted: () => hasHint.value,
    search: () => search.isRunning && progress.value,
    stuck: () => stuck.value?.said,
    rescue: () => game.status.value.cursor,
  });
}
