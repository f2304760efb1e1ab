// The strip that says whose moves are in view during a visit, and the playback of those moves.

import { computed, effect } from "@preact/signals-core";
import { byId, draw, reveal } from "../dom.js";

/** @param {import("./view.js").PlayView} play */
export function mountVisit(play) {
  const { app, game } = play;
  const visit = computed(() => game.status.value.visit);
  play.onClicks({
    "visit-end": () => app.ask("play.end_visit"),
    "visit-adopt": () => app.ask("play.adopt_visit"),
  });
  draw({
    "visit-words": () => visit.value?.words,
    "visit-end": () => visit.value?.wayBack,
  });
  reveal({ visit: () => visit.value, "visit-adopt": () => visit.value?.canAdopt });
  mountPlayback(play);
}

/**
 * Plays a visit's moves one after another. Python holds the moves, and this only keeps the time.
 * @param {import("./view.js").PlayView} play
 */
function mountPlayback(play) {
  const { app, game, isPlaying, act } = play;
  const { status, position } = game;
  const canWatch = computed(() => status.value.visit?.canWatch ?? false);
  const canGoOn = computed(() => canWatch.value && status.value.cursor < status.value.steps);

  /**
   * Pauses the playback, and takes one step.
   * @param {"play.redo" | "play.undo"} request
   */
  function step(request) {
    isPlaying.value = false;
    return app.ask(request);
  }

  // So that Enter plays the next push.
  effect(() => {
    if (canWatch.value) play.cursor.value = undefined;
  });
  // It pauses out of sight, at its end, and when the player goes back.
  let before = game.update.peek();
  effect(() => {
    const update = game.update.value;
    const isStarting = update !== before && update.startsPlayback;
    const isSameVisit = update.status.visit?.name === before.status.visit?.name;
    const isGoingOn =
      isPlaying.peek() && isSameVisit && update.status.cursor >= before.status.cursor;
    const isInSight = app.view.value === "play" && app.isVisible.value;
    isPlaying.value = isInSight && canGoOn.value && (isStarting || isGoingOn);
    // Moves that came from another view start once this one is in sight.
    if (isInSight) before = update;
  });
  // Each new position sets the time for the next.
  effect(() => {
    if (!isPlaying.value || !position.value) return;
    const delay = Number(byId("playback-speed", HTMLSelectElement).value);
    const timer = setTimeout(() => act(() => app.ask("play.watch_on")), delay);
    return () => clearTimeout(timer);
  });

  play.onClicks({
    "playback-toggle": () => {
      if (!canGoOn.value) return app.ask("play.watch_again");
      isPlaying.value = !isPlaying.value;
      app.announcer.say(isPlaying.value ? "Playing." : "Paused.");
    },
    "playback-step": () => step("play.redo"),
    "playback-back": () => step("play.undo"),
  });
  draw({
    "playback-toggle": () => (isPlaying.value ? "Pause" : "Resume"),
    "playback-count": () => {
      const { cursor, steps, visit } = status.value;
      return visit && `${Math.max(0, cursor - visit.start)} of ${steps - visit.start}`;
    },
  });
  reveal({
    playback: () => canGoOn.value,
  });
}
