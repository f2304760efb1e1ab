// The calendar of daily puzzles, with the player's statistics.

import { effect, signal } from "@preact/signals-core";
import { html } from "lit-html";
import { assign, byId, draw, enabled } from "../dom.js";

/** @param {import("../app.js").App} app */
export function mountCalendar(app) {
  const { clock } = app;
  const dialog = byId("calendar-dialog", HTMLDialogElement);
  /** A day of the month that is shown. It is empty while the calendar is closed. */
  const calendarDay = signal("");
  const month = signal(/** @type {Month | undefined} */ (undefined));

  app.follow(month, (signal) => {
    app.store.follow();
    const args = { day: calendarDay.value, today: clock.today.value };
    return args.day ? app.ask("daily.month", args, { signal }) : undefined;
  });
  effect(() => {
    if (!month.value) {
      dialog.close();
    } else if (!dialog.open) {
      dialog.showModal();
    }
  });
  dialog.onclose = () => {
    calendarDay.value = "";
  };

  /** @param {string | undefined} day */
  function turnTo(day) {
    if (day) calendarDay.value = day;
  }
  app.onClicks({
    "open-calendar": () => turnTo(clock.today.value),
    "month-earlier": () => turnTo(month.value?.earlier),
    "month-later": () => turnTo(month.value?.later),
  });

  /** @param {string} day */
  function play(day) {
    dialog.close();
    app.perform(() => app.navigation.playDaily(day));
  }
  /** @param {Day | null} day */
  function cell(day) {
    if (!day) return html`<td></td>`;
    if (!day.hasCome) return html`<td class="to-come">${day.number}</td>`;
    const won = day.stars ? "won" : "";
    const state = day.isPerfect ? "perfect" : won;
    const stars = day.stars ? "★".repeat(day.stars).padEnd(3, "☆") : "";
    return html`<td><button class=${state} aria-label=${day.label}
      aria-current=${day.isToday ? "date" : "false"} @click=${() => play(day.day)}>
      ${day.number}<small>${stars}</small></button></td>`;
  }
  /** @param {Figure} figure */
  const total = ({ label, count }) => html`<div><dt>${label}</dt><dd>${count}</dd></div>`;
  /** @param {Figure[]} figures */
  function bars(figures) {
    const most = Math.max(1, ...figures.map((figure) => figure.count));
    return figures.map(
      ({ label, count }) => html`<dt>${label}</dt>
        <dd><progress aria-hidden="true" max=${most} value=${count}></progress>${count}</dd>`,
    );
  }
  app.announcer.follow(() => month.value?.title);
  draw({
    "month-title": () => month.value?.title,
    weeks: () => month.value?.weeks.map((week) => html`<tr>${week.map(cell)}</tr>`),
    "daily-totals": () => month.value?.totals.map(total),
    "daily-nearness": () => month.value && bars(month.value.nearness),
  });
  assign({
    "month-earlier": () => enabled(month.value?.earlier),
    "month-later": () => enabled(month.value?.later),
  });
}
