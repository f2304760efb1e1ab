// Endless play, and the progress of any level that the player waits for.

import { computed } from "@preact/signals-core";
import { assign, byId, reveal } from "../dom.js";

/** @param {import("../app.js").App} app */
export function mountEndless(app) {
  const { ask, difficulty, game } = app;
  const choice = byId("difficulty", HTMLSelectElement);

  app.follow(difficulty, async (signal) => {
    app.store.follow();
    if (!game.isLive.value) return difficulty.peek();
    return (await ask("maker.difficulty", {}, { signal })) ?? difficulty.peek();
  });
  choice.onchange = () =>
    app.perform(async () => {
      difficulty.value = /** @type {typeof difficulty.value} */ (choice.value);
      await ask("maker.set_difficulty", { difficulty: difficulty.value });
      app.store.refresh();
    });

  // The next level is made while this one is played.
  const levelInPlay = computed(() => game.about.value.makesLevels && game.about.value.key);
  app.keepRunning(async (signal) => {
    if (!levelInPlay.value || !game.isLive.value) return;
    await ask("maker.prepare", { difficulty: difficulty.value }, { signal });
    app.store.refresh(); // so that Continue can offer it
  });

  app.onClicks({
    "play-endless": () => app.navigation.playEndless(),
    "making-cancel": () => {
      app.generating.cancel();
      app.announcer.say("Cancelled.");
    },
  });
  assign({
    difficulty: () => ({ value: difficulty.value }),
    "making-progress": () => ({ value: app.fractionGenerated.value }),
  });
  const isMaking = () => app.generating.isRunning && app.fractionGenerated.value;
  reveal({ making: isMaking });
  app.announcer.follow(() => isMaking() && byId("making-words").textContent);
}
