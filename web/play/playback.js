// Watching moves. Python holds them as a game apart; this only keeps the time.

import { computed, effect } from "@preact/signals-core";
import { byId, draw, reveal } from "../dom.js";

/** @param {import("./view.js").Play} play */
export function mountPlayback({ app, game, isPlaying, act }) {
  const { status, position } = game;
  const film = computed(() => status.value.film?.name);
  const isOver = computed(() => status.value.cursor === status.value.steps);
  /** @param {() => unknown} action */
  const paused = (action) => () => {
    isPlaying.value = false;
    return action();
  };

  // It starts with each new film, and pauses out of sight, at its end, and when the player goes back.
  let before = status.value;
  effect(() => {
    const now = status.value;
    const isGoingOn =
      now.film?.name !== before.film?.name || (isPlaying.peek() && now.cursor >= before.cursor);
    isPlaying.value = app.view.value === "play" && now.film !== null && isGoingOn && !isOver.value;
    before = now;
  });
  effect(() => {
    if (!isPlaying.value || !position.value) return;
    const delay = Number(byId("playback-speed", HTMLSelectElement).value);
    const timer = setTimeout(() => act(() => app.ask("play.watch_on")), delay);
    return () => clearTimeout(timer);
  });

  app.onClicks({
    "playback-toggle": () =>
      (isPlaying.value = film.value !== undefined && !isOver.value && !isPlaying.value),
    "playback-step": paused(() => app.ask("play.watch_on")),
    "playback-back": paused(() => app.ask("play.undo")),
    "playback-adopt": () => app.ask("play.take_over"),
    "playback-stop": () => app.ask("play.stop_watching"),
  });
  draw({
    "playback-toggle": () => (isPlaying.value ? "Pause" : "Resume"),
    "playback-count": () => {
      const { cursor, steps, film } = status.value;
      return film && `${Math.max(0, cursor - film.start)} of ${steps - film.start}`;
    },
  });
  reveal({
    playback: () => film.value,
    "playback-toggle": () => !isOver.value,
    "playback-step": () => !isOver.value,
    "playback-speed": () => !isOver.value,
    "playback-adopt": () => !isPlaying.value && !status.value.ending,
  });
}
