// Going from one view to another, and on to whatever is played next.

import { batch } from "@preact/signals-core";
import { byId, focusHome } from "./dom.js";

export const VIEWS = ["play", "levels", "editor", "transcript"];

export class Navigation {
  #app;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {string} view */
  goTo(view) {
    batch(() => {
      this.#app.view.value = view;
      if (view !== "play") this.#app.hasConsoleSheet.value = false;
    });
    focusHome(byId(view));
  }

  /**
   * Goes to the Play view once a game has opened.
   * @param {Promise<unknown>} opening
   */
  toPlay(opening) {
    return this.#goAfter("play", opening);
  }

  /**
   * Like `toPlay`, for an input file's game, whose player wants to see its transcript.
   * @param {Promise<unknown>} opening
   */
  async toPlayWithConsole(opening) {
    const app = this.#app;
    await this.toPlay(opening);
    app.fileInPlay.value = app.game.about.value.key;
    app.hasConsoleSheet.value = !app.isWide.value && app.view.value === "play";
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
   * @returns {Promise<void>}
   */
  async proceed({ to }) {
    const { ask, game, ending, clock } = this.#app;
    switch (to) {
      case "following level": {
        const hasMoved = await ask("games.go", { way: "next" });
        if (!hasMoved) game.say("This is the last level.");
        return;
      }
      case "ending":
        ending.value = await ask("campaign.ending");
        if (!ending.value) await this.proceed({ to: "following level" });
        return;
      case "campaign":
        return this.goTo((await ask("campaign.go_on")) ? "play" : "levels");
      case "new endless level":
        return this.playEndless({ isNext: true });
      case "endless level":
        return this.playEndless();
      case "daily":
        return this.playDaily(clock.today.value);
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
