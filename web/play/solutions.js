// The dialog of the solutions and the games that are kept for the level in play.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { byId, draw, inquire, reveal } from "../dom.js";
import { copy } from "../files.js";
import { fleeting, Task } from "../tasks.js";

const DATES = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });

/** @param {import("./view.js").Play} play */
export function mountSolutions({ app }) {
  const { ask, store } = app;
  const dialog = byId("kept-dialog", HTMLDialogElement);
  const pasted = byId("pasted-solution", HTMLTextAreaElement);
  const isOpen = signal(false);
  const kept = signal(/** @type {Keepsakes | undefined} */ (undefined));
  const remark = fleeting(store.trouble, "");
  const shortening = new Task();
  const tell = (/** @type {string} */ words) => (remark.value = words);

  /** @param {string} label @param {() => unknown} action */
  const button = (label, action) =>
    html`<button class="small" @click=${() => app.attempt(action, tell)}>${label}</button>`;
  /** @param {string} label @param {() => Promise<unknown>} action */
  const leaving = (label, action) => button(label, () => action().then(() => dialog.close()));
  /** @param {string} what @param {() => Promise<unknown>} remove */
  const deleting = (what, remove) =>
    button("Delete", async () => {
      if (await inquire(`Delete this ${what} for good?`, "Delete"))
        await remove().then(store.refresh);
    });
  /** @param {Keepsake} keepsake @param {string} honours @param {unknown[]} buttons */
  const row = ({ words, time }, honours, ...buttons) => html`<li>
    <p><strong>${honours}</strong> ${words} <small>${time ? new Date(time).toLocaleString([], DATES) : ""}</small></p>
    <div class="row">${buttons}</div></li>`;

  /** @param {string} words what was kept */
  async function confirmKept(words) {
    tell(await app.onceSaved(words, "It is not saved yet."));
    store.refresh();
  }
  /** @param {string} solution */
  async function shorten(solution) {
    const onProgress = (/** @type {Searched} */ { said }) => tell(said);
    await confirmKept(
      await shortening.run((signal) => ask("assist.shorten", { solution }, { signal, onProgress })),
    );
  }

  app.follow(kept, (signal) => {
    store.revision.value;
    return isOpen.value ? ask("kept.keepsakes", {}, { signal }) : undefined;
  });
  draw({
    "kept-best": () => kept.value?.best,
    "kept-remark": () => remark.value,
    "kept-solutions": () =>
      kept.value?.solutions.map(({ key: solution, honours, lurd, ...it }) =>
        row(
          { key: solution, ...it },
          honours,
          leaving("Watch", () => ask("kept.watch", { solution })),
          button("Copy", async () => tell(await copy(lurd, "kept-text"))),
          leaving("Continue from", () => ask("kept.continue_from", { solution })),
          button("Shorten", () => shorten(solution)),
          deleting("solution", () => ask("kept.delete_solution", { solution })),
        ),
      ),
    "kept-games": () =>
      kept.value?.games.map((it) =>
        row(
          it,
          "",
          leaving("Open", () => ask("games.resume", { game: it.key })),
          deleting("game", () => ask("kept.delete_game", { game: it.key })),
        ),
      ),
  });
  reveal({
    "shorten-cancel": () => shortening.isRunning,
    "kept-games-title": () => kept.value?.games.length,
  });
  dialog.onclose = () => {
    isOpen.value = false;
    shortening.cancel();
  };
  app.onClicks(
    {
      solutions: () => {
        tell("");
        byId("kept-text").hidden = isOpen.value = true;
        dialog.showModal();
      },
      "keep-solution": async () => {
        const score = await ask("kept.paste", { source: pasted.value });
        pasted.value = "";
        await confirmKept(`Kept: ${score}.`);
      },
      "shorten-cancel": () => {
        shortening.cancel();
        tell("Cancelled.");
      },
    },
    tell,
  );
}
