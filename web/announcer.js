// What a screen reader is told beside the focus. Everything that is spoken goes through here.

import { computed, effect } from "@preact/signals-core";

const KEPT_MS = 2000; // a browser passes a change on late, and not at all if it is gone by then

export class Announcer {
  /** What has been said in this task, to be spoken as one. */
  #waiting = new Set();
  #isPadded = false;

  constructor() {
    // A dialog silences the rest of the page, so each has a live region of its own.
    for (const parent of document.querySelectorAll("body, dialog")) {
      const region = document.createElement("div");
      region.className = "announcer spoken";
      region.ariaLive = "polite";
      parent.append(region);
      parent.addEventListener("close", () => region.replaceChildren());
    }
  }

  /**
   * Has the words spoken, even if they are the same as the last.
   * @param {string} words
   */
  say = (words) => {
    if (!words) return;
    if (!this.#waiting.size) setTimeout(() => this.#speak());
    this.#waiting.add(words);
  };

  /**
   * Has some words spoken whenever they change.
   * @param {() => string | undefined} words
   */
  follow(words) {
    const latest = computed(words);
    effect(() => this.say(latest.value ?? ""));
  }

  #speak() {
    // Orca passes over a message that equals the one before it.
    this.#isPadded = !this.#isPadded;
    const padding = this.#isPadded ? "\u00a0" : "";
    const line = new Text(`${[...this.#waiting].join(" ")} ${padding}`);
    this.#waiting.clear();
    const parent = [...document.querySelectorAll("body, dialog[open]")].at(-1);
    parent?.querySelector(":scope > .announcer")?.append(line);
    setTimeout(() => line.remove(), KEPT_MS);
  }
}
