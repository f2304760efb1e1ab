// The dialog that shares a shelf as a pack. For My levels, it also names them and orders them.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { byId, draw, reveal } from "../dom.js";
import { download } from "../files.js";
import { copyLink } from "../links.js";
import { into, Task } from "../tasks.js";

const LINK_FIELD = "pack-link-text";
const DETAILS = /** @type {const} */ (["title", "author", "description"]);

/**
 * @param {import("../app.js").App} app
 * @param {{value: ShelfPage | undefined}} page
 */
export function mountPacks(app, page) {
  const { ask, store } = app;
  const levels = signal(/** @type {PackLevel[]} */ ([]));
  /** The levels that have no par or no win. */
  const warnings = signal(/** @type {string[]} */ ([]));
  const checking = new Task();
  const dialog = byId("pack-dialog", HTMLDialogElement);
  dialog.addEventListener("close", checking.cancel);
  const shelf = () => page.value?.shelf ?? "";
  /** @param {string} detail */
  const field = (detail) => byId(`pack-${detail}`, HTMLInputElement);
  const tell = app.teller("pack-remark");

  /** A link that was copied is of the pack as it was. */
  function forgetLink() {
    byId(LINK_FIELD).hidden = true;
    tell("");
  }

  async function open() {
    forgetLink();
    if (page.value?.canBeOrdered) {
      const pack = await ask("packs.own");
      for (const detail of DETAILS) {
        field(detail).value = pack[detail];
      }
      levels.value = pack.levels;
    }
    warnings.value = [];
    dialog.showModal();
    if (!page.value?.canBeOrdered) return;
    const onProgress = into(warnings);
    warnings.value = await checking.run((signal) => ask("packs.check", {}, { signal, onProgress }));
  }

  /**
   * @param {string} record
   * @param {number} to counted from 0
   */
  async function move(record, to) {
    forgetLink();
    await ask("packs.move", { record, to });
    const pack = await ask("packs.own");
    const focused = document.activeElement; // which loses the focus if its row moves
    levels.value = pack.levels;
    if (focused instanceof HTMLElement) focused.focus();
    store.refresh();
  }

  async function copyPackLink() {
    const shared = ask("packs.link", { shelf: shelf() });
    const link = shared.then((it) => it.link);
    tell(`${await copyLink(link, LINK_FIELD)} ${(await shared).remark}`);
  }

  async function saveFile() {
    const file = await ask("packs.file", { shelf: shelf() });
    download(file.title, file.ending, [file.text]);
    tell(file.remark);
  }

  app.onClicks({ "share-shelf": open });
  app.onClicks({ "pack-link": copyPackLink, "pack-file": saveFile }, tell);
  for (const detail of DETAILS) {
    field(detail).oninput = () => {
      forgetLink();
      app.perform(() => ask("packs.describe", { detail, text: field(detail).value }), tell);
    };
  }

  /**
   * @param {PackLevel} level
   * @param {number} index
   */
  function row({ record, title }, index) {
    const count = levels.value.length;
    /** @param {number} to */
    const moveTo = (to) => app.perform(() => move(record, to), tell);
    /** @param {Event & {target: HTMLInputElement}} event */
    const typed = (event) => moveTo((Math.round(event.target.valueAsNumber) || index + 1) - 1);
    return html`<li>
      <input type="number" min="1" max=${count} .value=${live(String(index + 1))}
        aria-label="Place of ${title}" @change=${typed}>
      <span>${title}</span>
      <button class="small" aria-label="Move ${title} up" aria-disabled=${index === 0}
        @click=${() => moveTo(index - 1)}>↑</button>
      <button class="small" aria-label="Move ${title} down" aria-disabled=${index === count - 1}
        @click=${() => moveTo(index + 1)}>↓</button>
    </li>`;
  }
  draw({
    "pack-levels": () => repeat(levels.value, (level) => level.record, row),
    "pack-warnings": () => warnings.value.map((line) => html`<p>${line}</p>`),
    "share-shelf": () => (page.value?.canBeOrdered ? "Order and share" : "Share as a pack"),
  });
  reveal({
    "share-shelf": () => page.value?.canBeShared,
    "pack-form": () => page.value?.canBeOrdered,
  });
}
