// A text area that also takes files, and text too long for a browser to lay out.

import { batch, signal } from "@preact/signals-core";
import { assign, byId, reveal, selectLine } from "../dom.js";
import { onFileDropped, onFilePicked } from "../files.js";
import { storedSignal } from "../storage/tab.js";

const LONGEST_SHOWN = 300_000; // characters
const WINDOW = 20_000; // characters shown of a text that is longer
const MOST_RESTORABLE = 5;

export class TextSource {
  /** The stretch of a long text that the area shows. */
  #window = signal({ start: 0, end: Infinity });

  /**
   * @param {import("../app.js").App} app
   * @param {string} id of the text area; the ids of its controls start with it
   * @param {"input" | "output"} kind what a file is expected to hold, which decides its likely
   *   encodings
   */
  constructor(app, id, kind) {
    const area = byId(id, HTMLTextAreaElement);
    this.area = area;
    this.text = storedSignal(id, "");
    /** The file that the text came from. The name is empty for text that was typed or pasted. */
    this.file = storedSignal(`${id}-origin`, { name: "", isEdited: false });
    /** Earlier texts that may exist nowhere else, in the order that Restore brings them back. */
    this.replaced = storedSignal(`${id}-replaced`, /** @type {string[]} */ ([]));
    this.#show(area.value || this.text.value, 0);

    /** @type {import("../files.js").Opener} */
    this.open = async (source, name, encoding) => {
      const decoded = await app.ask("transcript.decode", { source, encoding, kind });
      this.set(decoded.text, name);
      return { encoding: decoded.encoding, holder: this.text };
    };
    const isAllSelected = () => area.selectionEnd - area.selectionStart === area.value.length;
    area.onbeforeinput = () => {
      if (isAllSelected()) this.file.value = { name: "", isEdited: true };
    };
    area.oninput = () => this.#splice(area.value);
    area.onpaste = (event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      const isTooLong = pasted.length > LONGEST_SHOWN;
      if (isAllSelected() && (isTooLong || this.#isLong)) {
        this.set(pasted);
      } else if (isTooLong) {
        const { value, selectionStart, selectionEnd } = area;
        this.#splice(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
        this.#show(this.text.value, 0);
      } else {
        return; // the browser can paste this itself
      }
      event.preventDefault();
    };
    onFilePicked(app, `${id}-file`, this.open);
    onFileDropped(app, /** @type {HTMLElement} */ (area.closest(".panel")), this.open);
    app.onClicks({ [`${id}-clear`]: () => this.set(""), [`${id}-restore`]: () => this.#restore() });
    assign({
      [id]: () => ({
        value: this.text.value.slice(this.#window.value.start, this.#window.value.end),
      }),
    });
    reveal({
      [`${id}-held`]: () => this.#isLong,
      [`${id}-restore`]: () => this.replaced.value.length,
    });
  }

  get #isLong() {
    return this.#window.value.end !== Infinity;
  }

  /**
   * Replaces the text. The old one can be restored, unless it is an unedited file.
   * @param {string} text
   * @param {string} name of its file
   */
  set(text, name = "") {
    const old = this.text.value;
    if (old && !this.replaced.value.includes(old)) {
      const others = this.replaced.value.slice(0, MOST_RESTORABLE);
      // One's own text comes back first, and an edited file last.
      if (!this.file.value.name) {
        this.replaced.value = [old, ...others];
      } else if (this.file.value.isEdited) {
        this.replaced.value = [...others, old];
      }
    }
    this.file.value = { name: name.replace(/\.[^.]*$/, ""), isEdited: false };
    this.#show(text, 0);
  }

  /** @param {number} line counted from 1 */
  selectLine(line) {
    const text = this.text.value;
    let at = 0;
    for (let n = 1; n < line; n++) {
      at = text.indexOf("\n", at) + 1 || text.length;
    }
    this.#show(text, at);
    selectLine(this.area, text.slice(this.#window.value.start, at).split("\n").length);
  }

  /** Brings back the next earlier text. The one that it replaces joins the end, so none is lost. */
  #restore() {
    const [text, ...others] = this.replaced.value;
    this.replaced.value = [];
    this.set(text);
    this.replaced.value = [...others, ...this.replaced.value];
    this.area.focus();
  }

  /**
   * Puts what was typed in the place of the stretch on show.
   * @param {string} typed
   */
  #splice(typed) {
    const text = this.text.value;
    const { start, end } = this.#window.value;
    batch(() => {
      this.text.value = text.slice(0, start) + typed + text.slice(end);
      if (this.#isLong) this.#window.value = { start, end: start + typed.length };
      this.file.value = { name: typed ? this.file.value.name : "", isEdited: true };
    });
  }

  /**
   * Takes the text, and shows it all or, if it is long, the part around `at`.
   * @param {string} text
   * @param {number} at
   */
  #show(text, at) {
    const start = Math.max(0, at - WINDOW / 2);
    batch(() => {
      this.text.value = text.replace(/\r\n?/g, "\n"); // as the area itself would
      this.#window.value =
        text.length > LONGEST_SHOWN ? { start, end: start + WINDOW } : { start: 0, end: Infinity };
    });
  }
}
