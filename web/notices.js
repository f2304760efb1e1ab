// Messages about the page as a whole.

import { effect, signal } from "@preact/signals-core";
import { html } from "lit-html";
import { draw } from "./dom.js";

const MOST_NOTICES = 3;

/**
 * @typedef {import("@preact/signals-core").ReadonlySignal<unknown>} Scope
 * @typedef {object} Notice
 * @property {string} text
 * @property {unknown} [control] using it closes the notice
 * @property {boolean} [isPassing] whether it goes once the player turns to something else
 * @property {boolean} [isAboutFile] whether it goes once another file is opened
 * @property {Scope} [scope] it goes once this changes
 */

export class Notices {
  #shown = signal(/** @type {Notice[]} */ ([]));
  #announcer;

  /** @param {import("./announcer.js").Announcer} announcer */
  constructor(announcer) {
    this.#announcer = announcer;
  }

  /** @param {Notice} notice */
  show(notice) {
    const others = this.#shown.peek().filter((other) => other.text !== notice.text);
    this.#shown.value = [...others, notice].slice(-MOST_NOTICES);
    this.#announcer.say(notice.text);
    const { scope } = notice;
    if (!scope) return;
    const first = scope.peek();
    const stop = effect(() => {
      if (scope.value === first) return;
      this.drop((other) => other === notice);
      stop();
    });
  }

  /**
   * Shows a notice that stays until it is dismissed or its control is used.
   * @param {string} text
   * @param {unknown} [control]
   */
  tell(text, control) {
    this.show({ text, control });
  }

  /**
   * Shows an action's outcome, which goes once the player turns to something else.
   * @param {string} text
   */
  mention(text) {
    if (text) this.show({ text, isPassing: true });
  }

  /**
   * Removes the notices that meet the test, which by default are the passing ones.
   * @param {(notice: Notice) => unknown} test
   */
  drop(test = (notice) => notice.isPassing) {
    if (this.#shown.peek().some(test)) {
      this.#shown.value = this.#shown.peek().filter((notice) => !test(notice));
    }
  }

  mount() {
    /** @param {Notice} notice */
    const box = (notice) => {
      /** @param {Event} event */
      const close = ({ type, target }) => {
        const isUsed = type === "change" || target instanceof HTMLButtonElement;
        if (isUsed) this.drop((other) => other === notice);
      };
      return html`<div class="notice" @click=${close} @change=${close}>
        <p>${notice.text}</p>${notice.control}<button>Dismiss</button></div>`;
    };
    draw({ notices: () => this.#shown.value.map(box) });
    /** @param {Event} event */
    const turnAway = ({ target }) => {
      if (!(target instanceof Element && target.closest(".notice"))) this.drop();
    };
    for (const type of ["pointerdown", "input", "paste", "drop"]) {
      addEventListener(type, turnAway, { capture: true });
    }
  }
}
