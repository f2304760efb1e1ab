// Messages about the page as a whole.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { draw } from "./dom.js";

const MOST_NOTICES = 3;

/** @typedef {{text: string, control?: unknown, isPassing?: boolean}} Notice */

export class Notices {
  #shown = signal(/** @type {Notice[]} */ ([]));

  /** Stays until it is dismissed or its control is used. @param {string} text @param {unknown} [control] */
  tell(text, control, isPassing = false) {
    const others = this.#shown.peek().filter((notice) => notice.text !== text);
    this.#shown.value = [...others.slice(1 - MOST_NOTICES), { text, control, isPassing }];
  }

  /** For an action's outcome, which is stale once the player turns to something else. @param {string} text @param {unknown} [control] */
  mention(text, control) {
    if (text) this.tell(text, control, true);
  }

  /** @param {(notice: Notice) => unknown} test */
  drop(test = (notice) => notice.isPassing) {
    if (this.#shown.peek().some(test))
      this.#shown.value = this.#shown.peek().filter((notice) => !test(notice));
  }

  mount() {
    /** @param {Notice} notice */
    const box = (notice) => {
      /** @param {Event} event */
      const close = ({ type, target }) =>
        (type === "change" || target instanceof HTMLButtonElement) &&
        this.drop((other) => other === notice);
      return html`<div class="notice" @click=${close} @change=${close}>
        <p>${notice.text}</p>${notice.control}<button>Dismiss</button></div>`;
    };
    draw({ notices: () => this.#shown.value.map(box) });
    addEventListener("pointerdown", ({ target }) => {
      if (!(target instanceof Element && target.closest(".notice"))) this.drop();
    });
  }
}
