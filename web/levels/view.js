// The Levels view: choosing a shelf, adding collections, and going back to an unfinished game.

import { attempt, button, onClicks } from "../actions.js";
import { onThemeChange } from "../board/colours.js";
import { byId, counted, element } from "../dom.js";
import { onFilePicked } from "../files.js";
import { game, onUpdate } from "../play/game.js";
import { loadGame, resumeGame } from "../play/opening.js";
import { whenSaved } from "../play/saving.js";
import { exportProgress, importProgress } from "../storage/progress.js";
import { newestFirst, readAll } from "../storage/store.js";
import { currentView, goTo, onEnter } from "../views.js";
import { addCollection } from "./collections.js";
import { campaignShelf, collectionShelf, ownShelf, PAGE } from "./shelves.js";

let chosen = { shelf: "campaign", start: 0 };
let renderings = 0;

/** @param {string} shelf "campaign", "own" or a collection's id */
function choose(shelf, start = 0) {
  chosen = { shelf, start };
  return attempt(render);
}

async function render() {
  const mine = ++renderings;
  await whenSaved();
  const [collections, recent] = await Promise.all([readAll("collection"), readAll("recent")]);
  const collection = collections.get(chosen.shelf);
  if (!collection && chosen.shelf !== "own") chosen.shelf = "campaign";
  const { shelf, start } = chosen;
  const content = await (collection
    ? collectionShelf(collection, start, (page) => choose(shelf, page))
    : shelf === "own"
      ? ownShelf(render)
      : campaignShelf());
  if (mine !== renderings) return;

  const shelves = [
    { id: "campaign", title: "Campaign" },
    { id: "own", title: "My levels" },
    ...newestFirst(collections),
  ];
  const tabs = shelves.map(({ id, title }) => {
    const tab = button(title, () => choose(id));
    return Object.assign(tab, { id: `shelf-${id}`, ariaPressed: String(id === shelf) });
  });
  const unfinished = newestFirst(recent).filter(({ playing }) => playing);
  const games = unfinished.map(({ id, title, moves }) =>
    element(
      "li",
      {},
      button(
        `${title || "Untitled level"} · ${counted(moves, "move")}`,
        () => resumeGame(id),
        "small",
      ),
    ),
  );
  const focused = document.activeElement?.id;
  byId("shelves").replaceChildren(...tabs);
  byId("unfinished").replaceChildren(...games);
  byId("unfinished-panel").hidden = !games.length;
  byId("shelf").replaceChildren(...content);
  if (focused) byId(focused)?.focus({ preventScroll: true });
  if (byId("shelf").getBoundingClientRect().top < 0 && start) byId("shelf").scrollIntoView();
}

/** @param {Uint8Array | string} source @param {string} name */
export async function openCollection(source, name) {
  chosen = { shelf: await addCollection(source, name), start: 0 };
  goTo("levels");
}

// The picker opens where the level in play is.
onUpdate((_, isNewLevel) => {
  const origin = game.saved?.origin;
  if (isNewLevel && origin && "collection" in origin && currentView() !== "levels")
    chosen = { shelf: origin.collection, start: origin.index - (origin.index % PAGE) };
});

onEnter("levels", render);
onThemeChange(() => currentView() === "levels" && attempt(render));
onFilePicked("collection-file", openCollection);
onFilePicked("progress-file", async (bytes) => {
  await whenSaved();
  const stored = await importProgress(bytes);
  if (game.saved && stored.includes(game.saved.id)) await loadGame(game.saved.id);
  await render();
});
onClicks({
  "export-progress": () => whenSaved().then(exportProgress),
  "open-pasted": async () => {
    const pasted = byId("pasted-levels", HTMLTextAreaElement);
    await openCollection(pasted.value, "Pasted levels");
    pasted.value = "";
    byId("paste-panel", HTMLDetailsElement).open = false;
  },
});

addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  const inField = event.target instanceof Element && event.target.matches("input, textarea");
  if (text && !inField && currentView() === "levels")
    attempt(() => openCollection(text, "Pasted levels"));
});
