// A text area that also takes files, and text too long for a browser to lay out.

import { byId } from "../dom.js";
import { ask } from "../engine/client.js";
import { onFileDropped, onFilePicked } from "../files.js";
import { keepInTab, keptInTab } from "../storage/tab.js";

const LONGEST_SHOWN = 300_000; // characters
const PREVIEW = 20_000;

export class TextSource {
  /** The whole text, while the area shows only its start. @type {string | undefined} */
  #held;
  /** @type {Promise<unknown>} */
  #reading = Promise.resolve();
  /** Whether the text was typed or pasted, and so may exist nowhere else. */
  #isTyped = true;
  name = "";

  /**
   * @param {string} id of the text area; the ids of its controls extend it
   * @param {string} reader the request that makes text of a file @param {() => void} onChange
   */
  constructor(id, reader, onChange) {
    this.area = byId(id, HTMLTextAreaElement);
    this.reader = reader;
    this.onChange = onChange;
    this.area.value ||= keptInTab(id);
    this.area.oninput = () => {
      this.#isTyped = true;
      this.#changed();
    };
    this.area.onpaste = (event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      const { value, selectionStart, selectionEnd } = this.area;
      if (pasted.length <= LONGEST_SHOWN && this.#held === undefined) return;
      event.preventDefault();
      const spliced = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
      this.#setTyped(this.#held === undefined ? spliced : pasted);
    };
    byId(`${id}-clear`).onclick = () => this.set("");
    onFilePicked(`${id}-file`, this.open);
    onFileDropped(this.area, this.open);
  }

  /** @type {import("../files.js").FileHandler} */
  open = (source, name) => {
    const reading = ask(this.reader, { source }).then((text) => this.set(text, name));
    this.#reading = reading;
    return reading.finally(() => {
      this.#reading = Promise.resolve();
    });
  };

  /** Waits for a file that is still being read. */
  async text() {
    await this.#reading;
    return this.#held ?? this.area.value;
  }

  /** @param {string} text */
  set(text, name = "") {
    this.#offerBack(this.#isTyped ? (this.#held ?? this.area.value) : "");
    this.#isTyped = false;
    const long = text.length > LONGEST_SHOWN;
    this.name = name.replace(/\.[^.]*$/, "");
    this.#held = long ? text : undefined;
    this.area.value = long ? text.slice(0, PREVIEW) : text;
    this.area.readOnly = long;
    byId(`${this.area.id}-held`).hidden = !long;
    this.#changed();
  }

  /** @param {string} text */
  #setTyped(text) {
    this.set(text);
    this.#isTyped = true;
  }

  /** @param {string} replaced */
  #offerBack(replaced) {
    if (!replaced) return;
    const restore = byId(`${this.area.id}-restore`);
    restore.hidden = false;
    restore.onclick = () => {
      restore.hidden = true;
      this.#setTyped(replaced);
      this.area.focus();
    };
  }

  #changed() {
    keepInTab(this.area.id, this.#held === undefined ? this.area.value : "");
    this.onChange();
  }

  /** @param {number} line counted from 1 */
  selectLine(line) {
    const { area } = this;
    const lines = area.value.split("\n");
    if (line > lines.length) return;
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    area.focus();
    area.setSelectionRange(start, start + lines[line - 1].length);
    area.scrollTop = (area.scrollHeight * (line - 1)) / lines.length - area.clientHeight / 2;
  }
}
