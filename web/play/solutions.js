// The dialog of the solutions and the saved positions of the level in view.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { byId, draw, inquire, openSignal, reveal } from "../dom.js";
import { copy } from "../files.js";
import { fleeting, Task } from "../tasks.js";

const DATES = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });

/** @param {import("./view.js").PlayView} play */
export function mountSolutions({ app }) {
  const { ask, store } = app;
  const dialog = byId("kept-dialog", HTMLDialogElement);
  const pasted = byId("pasted-solution", HTMLTextAreaElement);
  const isOpen = openSignal(dialog);
  const lists = signal(/** @type {KeptLists | undefined} */ (undefined));
  const shortening = new Task();
  const tell = app.teller("kept-remark", fleeting(store.trouble, ""));

  /**
   * @param {string} label
   * @param {() => unknown} action
   */
  const button = (label, action) =>
    html`<button class="small" @click=${() => app.perform(action, tell)}>${label}</button>`;
  /**
   * @param {string} label
   * @param {() => Promise<unknown>} action
   */
  const closingButton = (label, action) => button(label, () => action().then(() => dialog.close()));
  /** @param {string} solution */
  async function deleteSolution(solution) {
    const cost = await ask("kept.cost_of_deleting", { solution });
    if (await inquire(`Delete this solution for good? ${cost}`, "Delete")) {
      await ask("kept.delete_solution", { solution }).then(store.refresh);
    }
  }
  /** @param {string} position */
  async function deletePosition(position) {
    if (await inquire("Delete this saved position for good?", "Delete")) {
      await ask("kept.delete_position", { position }).then(store.refresh);
    }
  }
  /**
   * @param {{words: string, time: number}} listed
   * @param {string} honours
   * @param {unknown[]} buttons
   */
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
    await confirmKept(
      await shortening.run((signal) =>
        ask("assist.shorten", { solution }, { signal, onProgress: tell }),
      ),
    );
  }

  app.follow(lists, (signal) => {
    store.follow();
    return isOpen.value ? ask("kept.lists", {}, { signal }) : undefined;
  });
  draw({
    "kept-best": () => lists.value?.best,
    "kept-solutions": () =>
      lists.value?.solutions.map(({ key: solution, honours, lurd, ...it }) =>
        row(
          it,
          honours,
          closingButton("Watch", () => ask("kept.watch", { solution })),
          button("Copy", async () => tell(await copy(lurd, "kept-text"))),
          closingButton("Continue from", () => ask("kept.continue_from", { solution })),
          button("Shorten", () => shorten(solution)),
          button("Delete", () => deleteSolution(solution)),
        ),
      ),
    "kept-positions": () =>
      lists.value?.positions.map(({ key: position, canAdopt, ...it }) =>
        row(
          it,
          "",
          closingButton("Open", () => ask("kept.visit_position", { position })),
          canAdopt
            ? closingButton("Make it my game", () => ask("kept.adopt_position", { position }))
            : "",
          button("Delete", () => deletePosition(position)),
        ),
      ),
  });
  reveal({
    "shorten-cancel": () => shortening.isRunning,
    "no-positions": () => lists.value?.positions.length === 0,
  });
  dialog.onclose = shortening.cancel;
  app.onClicks(
    {
      solutions: () => {
        tell("");
        byId("kept-text").hidden = true;
        dialog.showModal();
      },
      "keep-position": async () => confirmKept(await ask("kept.keep_position")),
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
