// Tells a screen reader what has happened, once for each time that it is said.

import { computed, effect } from "@preact/signals-core";
import { topLayer } from "./dom.js";

// A browser passes a change on late, and drops a message that another has replaced by then. So
// messages that follow closely go to one live region after another, in the order that they are read.
const REGIONS = 3;
const CLOSELY_MS = 1000;
const KEPT_MS = 5000;

export class Announcer {
  /** What is about to be spoken, as one message. */
  #waiting = new Set();
  #count = 0;
  #region = 0;
  #spokenAt = 0;
  #isPaused = false;

  constructor() {
    // A dialog silences the rest of the page, so each has regions of its own.
    for (const parent of document.querySelectorAll("body, dialog")) {
      const regions = '<div aria-live="polite"></div>'.repeat(REGIONS);
      parent.insertAdjacentHTML("beforeend", `<div class="announcer spoken">${regions}</div>`);
    }
  }

  /** @param {unknown} words nothing is said unless they are a text */
  say(words) {
    if (!words || typeof words !== "string") return;
    if (!this.#waiting.size) setTimeout(this.#speak);
    this.#waiting.add(words);
  }

  /**
   * Says each new value of the words.
   * @param {() => unknown} words
   */
  follow(words) {
    const latest = computed(words);
    effect(() => this.say(latest.value));
  }

  /** Keeps messages back while the focus is on its way, since its arrival may cut them short. */
  pause() {
    this.#isPaused = true;
    // What a dialog has covered would be spoken again when it is uncovered.
    for (const region of document.querySelectorAll(".announcer > *")) {
      region.replaceChildren();
    }
  }

  resume() {
    this.#isPaused = false;
    setTimeout(this.#speak);
  }

  #speak = () => {
    if (this.#isPaused || !this.#waiting.size) return;
    const now = performance.now();
    this.#region = now - this.#spokenAt < CLOSELY_MS ? (this.#region + 1) % REGIONS : 0;
    this.#spokenAt = now;
    this.#count += 1;
    // Orca passes over a message that equals the one before it.
    const padding = this.#count % 2 ? "\u00a0" : "";
    const message = new Text([...this.#waiting].join(" ") + padding);
    this.#waiting.clear();
    const regions = topLayer().querySelector(":scope > .announcer");
    regions?.children[this.#region].replaceChildren(message);
    setTimeout(() => message.remove(), KEPT_MS);
  };
}
