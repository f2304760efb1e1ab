// Today's puzzle in the header and in Levels, and what the card of a daily's win adds.

import { computed, signal } from "@preact/signals-core";
import { html } from "lit-html";
import { assign, draw, reveal } from "../dom.js";
import { offerResult } from "../results.js";
import { mountCalendar } from "./calendar.js";

/** @param {import("../app.js").App} app */
export function mountDaily(app) {
  const { ask, game, store, clock } = app;
  const { today } = clock;
  /** The day whose puzzle the player has won, while that win is in view. */
  const dayOfWin = computed(() => (game.isLive.value && game.status.value.victory?.day) || "");
  const isInLevels = computed(() => app.view.value === "levels");
  const isTodayWon = signal(/** @type {boolean | undefined} */ (undefined));
  const summary = signal("");

  /** Has a question asked again after a win, a new day or a change in storage. */
  function followDays() {
    store.follow();
    return { today: today.value, hasWon: dayOfWin.value !== "", isInLevels: isInLevels.value };
  }
  app.follow(isTodayWon, (signal) => {
    const { today } = followDays();
    return game.isLive.value ? ask("daily.is_won", { today }, { signal }) : undefined;
  });
  app.follow(summary, (signal) => {
    const { today, isInLevels } = followDays();
    return isInLevels ? ask("daily.summary", { today }, { signal }) : "";
  });
  app.keepRunning((signal) =>
    game.isLive.value ? ask("daily.prepare", { today: today.value }, { signal }) : null,
  );
  const levelInView = computed(() => game.isLive.value && game.about.value.key);
  app.keepRunning(async (signal) => {
    if (!levelInView.value) return;
    const isNewDay = await ask("daily.recognise", { today: today.value }, { signal });
    if (isNewDay) store.refresh();
  });

  function whatIsNext() {
    if (!isTodayWon.value) return html`<a href="#daily">Today's puzzle</a> is waiting.`;
    const minutes = clock.minutesToMidnight.value;
    const hours = minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : "";
    return `Next puzzle in ${hours}${minutes % 60} min.`;
  }
  app.onClicks({ "play-today": () => app.navigation.playDaily(today.value) });
  draw({
    "today-words": () => summary.value,
    habit: () => dayOfWin.value && whatIsNext(),
  });
  assign({
    "to-daily": () => ({
      className: isTodayWon.value ? "won" : "",
      ariaLabel: isTodayWon.value ? "Daily puzzle, won today" : "Daily puzzle",
    }),
  });
  reveal({ "daily-result": () => dayOfWin.value });

  const dayInLevels = computed(() => (isInLevels.value && isTodayWon.value ? today.value : ""));
  for (const [name, day] of Object.entries({ today: dayInLevels, win: dayOfWin })) {
    const lines = signal("");
    app.follow(lines, (signal) => {
      store.follow();
      lines.value = "";
      return day.value && ask("daily.result", { day: day.value, today: today.value }, { signal });
    });
    offerResult(app, name, { isOffered: day, lines, fragment: () => `#daily=${day.value}` });
  }
  mountCalendar(app);
}
