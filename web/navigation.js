// Going from one view to another, and on to whatever is played next.

import { byId, focusBoard } from "./dom.js";

export const VIEWS = ["play", "levels", "editor", "transcript"];

export class Navigation {
  #app;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * Shows a view, and puts it in the address so that the browser's Back button works.
   * @param {string} view
   */
  goTo(view) {
    if (view === this.#app.view.value) {
      history.replaceState(null, "", `#${view}`);
    } else {
      history.pushState(null, "", `#${view}`);
    }
    this.#app.view.value = view;
    focusBoard(byId(view));
  }

  /**
   * Goes to the Play view once a game has opened.
   * @param {Promise<unknown>} opening
   */
  toPlay(opening) {
    return this.#goAfter("play", opening);
  }

  /**
   * Goes to the editor once a draft has opened.
   * @param {Promise<WholeDraft>} opening
   */
  toEditor(opening) {
    const showing = opening.then((draft) => {
      this.#app.draft.value = draft;
    });
    return this.#goAfter("editor", showing);
  }

  /**
   * Goes where Python has said that a button leads, such as the one after a win.
   * @param {Pick<Destination, "to">} destination
   */
  async proceed({ to }) {
    const { ask, game, calendarDay, clock } = this.#app;
    switch (to) {
      case "following level": {
        const hasMoved = await ask("games.go", { way: "next" });
        if (!hasMoved) game.say("This is the last level.");
        return;
      }
      case "new endless level":
        return this.playEndless({ isNext: true });
      case "calendar":
        calendarDay.value = clock.today.value;
        return;
      case "levels":
        return this.goTo("levels");
      case "editor":
        return this.toEditor(ask("editor.open", { key: game.about.value.draft }));
    }
  }

  /** @param {string} day as YYYY-MM-DD */
  playDaily(day) {
    const app = this.#app;
    const args = { day, today: app.clock.today.value };
    return this.toPlay(app.generate((options) => app.ask("daily.play", args, options)));
  }

  playEndless({ isNext = false } = {}) {
    const app = this.#app;
    const args = { difficulty: app.difficulty.value, is_next: isNext };
    return this.toPlay(app.generate((options) => app.ask("maker.endless", args, options)));
  }

  /**
   * Goes to a view once the work is done, unless the player has gone elsewhere meanwhile.
   * @param {string} view
   * @param {Promise<unknown>} work
   */
  async #goAfter(view, work) {
    const from = this.#app.view.peek();
    await work;
    if (this.#app.view.peek() === from) this.goTo(view);
  }
}
