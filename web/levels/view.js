// The Levels view: a shelf of cards, and files in and out.

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { html } from "lit-html";
import { assign, byId, draw, inquire, reveal } from "../dom.js";
import {
  download,
  exportProgress,
  importProgress,
  onFileDropped,
  onFilePicked,
  openText,
} from "../files.js";
import { linkInAddress } from "../links.js";
import { Task } from "../tasks.js";
import { cardList } from "./cards.js";
import { mountEndless } from "./endless.js";
import { mountPacks } from "./packs.js";
import { mountUnfinished } from "./unfinished.js";

/** @param {import("../app.js").App} app */
export function mountLevels(app) {
  const { ask, browsing, game, store } = app;
  const page = signal(game.isFirstStart && !linkInAddress() ? FIRST_SIGHT.campaign : undefined);
  /** The progress of work on a shelf, which is shown under that shelf alone. */
  const progress = signal({ shelf: "", words: "" });
  /** @param {Partial<Browsing>} change */
  function browse(change) {
    browsing.value = { ...browsing.value, ...change };
  }
  /** @param {string} shelf */
  function turnTo(shelf, index = 0) {
    browse({ shelf, index, search: "", onlyUnsolved: false });
  }
  const filesDialog = byId("files-dialog", HTMLDialogElement);
  const cards = cardList(app, page);
  const shelf = () => page.value?.shelf ?? "";
  const fullTitle = () => page.value && page.value.title + page.value.suffix;

  app.follow(page, (signal) => {
    store.follow();
    const args = { browsing: browsing.value };
    return app.view.value === "levels" ? ask("library.shelf", args, { signal }) : page.peek();
  });
  // The view comes back to the card that the player left.
  effect(() => {
    const { shelf, index } = game.about.value;
    if (!shelf || app.view.value !== "play") return;
    untracked(() => {
      if (shelf === browsing.value.shelf) {
        browse({ index, search: "" });
      } else {
        turnTo(shelf, index);
      }
    });
  });

  // A new collection shows at once. Its counts and solutions follow.
  const indexing = new Task();
  const unindexed = computed(() => (page.value?.isIndexed === false ? shelf() : ""));
  /**
   * @param {string} shelf
   * @param {string} what
   * @returns {(fraction: number) => void}
   */
  function reporting(shelf, what) {
    return (fraction) => {
      progress.value = { shelf, words: `${what}: ${Math.floor(100 * fraction)}%` };
    };
  }
  effect(() => {
    const shelf = unindexed.value;
    const onProgress = reporting(shelf, "Reading the levels and solutions");
    if (shelf) {
      app.perform(() =>
        indexing
          .run((signal) => ask("library.index", { shelf }, { signal, onProgress }))
          .then(store.refresh),
      );
    }
  });

  /** @type {import("../files.js").Opener} */
  async function add(source, name, encoding) {
    const added = await ask("library.add", { source, name, encoding });
    store.persist();
    turnTo(added.shelf, added.index);
    store.refresh();
    app.navigation.goTo("levels");
    cards.bringIntoView();
    return { encoding: added.encoding, holder: computed(() => browsing.value.shelf) };
  }
  onFilePicked(app, "collection-file", add);
  byId("progress-file").oninput = () => filesDialog.close();
  onFilePicked(app, "progress-file", async (source) => {
    await importProgress(app, source);
    return { encoding: "" };
  });
  onFileDropped(app, document.documentElement, (...file) => {
    const open = app.openers[app.view.value] ?? add;
    return open(...file);
  });
  app.openers.levels = add;

  mountEndless(app);
  mountUnfinished(app);
  mountPacks(app, page);
  const saving = new Task();
  app.onClicks({
    "open-files": () => filesDialog.showModal(),
    "open-finale": async () => {
      app.ending.value = await ask("campaign.finale");
    },
    "export-progress": () => exportProgress(app),
    "open-pasted": async () => {
      const pasted = byId("pasted-levels", HTMLTextAreaElement);
      filesDialog.close(); // or it would hide a refusal; the text stays for another try
      await openText(app, pasted.value, add);
      pasted.value = "";
    },
    "rename-shelf": async () => {
      const title = await inquire("A new name for this collection", "Rename", page.value?.title);
      if (title) await ask("library.rename", { shelf: shelf(), title }).then(store.refresh);
    },
    "remove-shelf": async () => {
      const question = `Remove “${fullTitle()}” from this browser? Your solutions are kept.`;
      if (!(await inquire(question, "Remove"))) return;
      indexing.cancel();
      await ask("library.remove", { shelf: shelf() });
      turnTo("campaign");
    },
    "save-shelf": async () => {
      const onProgress = reporting(shelf(), "Writing");
      const { title, ending, text, remark } = await saving.run((signal) =>
        ask("packs.save", { shelf: shelf() }, { signal, onProgress }),
      );
      download(title, ending, [text]);
      app.notices.mention(remark);
    },
    "next-page": () => {
      browse({ index: page.value?.pages[page.value.page + 1].index });
      byId("shelves").scrollIntoView();
    },
  });
  const search = byId("level-search", HTMLInputElement);
  const unsolved = byId("only-unsolved", HTMLInputElement);
  const pages = byId("pages", HTMLSelectElement);
  function filter() {
    browse({ search: search.value, onlyUnsolved: unsolved.checked, index: 0 });
  }
  search.oninput = filter;
  unsolved.onchange = filter;
  pages.onchange = () => browse({ index: Number(pages.value) });

  /** @param {Choice} choice */
  const tab = ({ key, label }) =>
    html`<button aria-pressed=${key === shelf()} @click=${() => turnTo(key)}>${label}</button>`;
  draw({
    shelves: () => page.value?.shelves.map(tab),
    "shelf-title": () => fullTitle() ?? "Loading…",
    "shelf-description": () => page.value?.description,
    "shelf-detail": () => page.value?.detail,
    "shelf-chore": () => {
      const isBusy = indexing.isRunning || saving.isRunning;
      return isBusy && progress.value.shelf === shelf() ? progress.value.words : "";
    },
    pages: () =>
      page.value?.pages.map(
        ({ index, label }, n) =>
          html`<option .value=${index} .selected=${n === page.value?.page}>${label}</option>`,
      ),
    cards: cards.content,
  });
  assign({
    "level-search": () => ({ value: browsing.value.search }),
    "only-unsolved": () => ({ checked: browsing.value.onlyUnsolved }),
  });
  reveal({
    "open-finale": () => page.value?.hasFinale,
    "shelf-about": () => page.value?.description,
    "save-shelf": () => page.value?.canBeSaved,
    "rename-shelf": () => page.value?.isCollection,
    "remove-shelf": () => page.value?.isCollection,
    pages: () => page.value?.pages[1],
    "next-page": () => page.value?.pages[page.value.page + 1],
  });
}
