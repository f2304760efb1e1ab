// What the picker shows for the campaign, a collection, and one's own levels.

import { button } from "../actions.js";
import { counted, element } from "../dom.js";
import { ask } from "../engine/client.js";
import { playFile } from "../play/opening.js";
import { newestFirst, openOrSetAside, readAll, remove } from "../storage/store.js";
import { cardItem, cardList } from "./cards.js";
import { collectionCards, removeCollection } from "./collections.js";

export const PAGE = 48;

/** @param {string} title @param {string} detail @param {HTMLElement[]} controls */
function heading(title, detail, ...controls) {
  const words = [element("h2", {}, title), element("p", {}, detail)];
  return element("div", { className: "shelf-heading" }, ...words, ...controls);
}

export async function campaignShelf() {
  const results = await readAll("result");
  return FIRST_SIGHT.campaign.flatMap(({ title, cards }) => {
    const stars = cards.reduce((sum, { key }) => sum + (results.get(key)?.stars ?? 0), 0);
    const items = cards.map((card, n) =>
      cardItem(card, n + 1, () => playFile(card.source), results),
    );
    return [heading(title, `${stars} of ${3 * cards.length} stars`), cardList(items)];
  });
}

/**
 * @param {import("../storage/records.js").Records["collection"]} collection
 * @param {number} start @param {(start: number) => void} turnTo
 */
export async function collectionShelf({ id, title, author, count }, start, turnTo) {
  const [cards, results] = await Promise.all([collectionCards(id, start, PAGE), readAll("result")]);
  const items = cards.map((card, n) => {
    const origin = { collection: id, index: start + n };
    return cardItem(card, start + n + 1, () => playFile(card.source, { origin }), results);
  });
  const pages = document.createElement("select");
  pages.id = "pages";
  pages.ariaLabel = "Levels shown";
  pages.hidden = count <= PAGE;
  for (let first = 0; first < count; first += PAGE) {
    const label = `${first + 1}–${Math.min(count, first + PAGE)}`;
    pages.add(new Option(label, String(first), false, first === start));
  }
  pages.onchange = () => turnTo(Number(pages.value));
  const forget = button("Remove", async () => {
    if (!confirm(`Remove “${title}” from this browser? Your results are kept.`)) return;
    await removeCollection(id);
    turnTo(0);
  });
  const detail = cards.length
    ? counted(count, "level") + (author && ` by ${author}`)
    : "Its file is no longer in storage. Open it again.";
  const more = start + PAGE < count ? [button("Next page", () => turnTo(start + PAGE))] : [];
  return [heading(title, detail, pages, forget), cardList(items), ...more];
}

/** @param {() => void} refresh */
export async function ownShelf(refresh) {
  const results = await readAll("result");
  const items = [];
  for (const { id, source } of newestFirst(await readAll("level")).reverse()) {
    /** @type {Card | undefined} */
    const card = await openOrSetAside("level", id, () => ask("library.card", { source }));
    if (!card) continue;
    const item = cardItem(card, items.length + 1, () => playFile(source), results);
    async function discard() {
      if (confirm(`Delete “${card?.title}” for good?`)) await remove("level", id);
      refresh();
    }
    item.append(
      Object.assign(button("Delete", discard, "small"), { ariaLabel: `Delete ${card.title}` }),
    );
    items.push(item);
  }
  const detail = items.length
    ? counted(items.length, "level")
    : "Levels that you save in the editor come here.";
  return [heading("My levels", detail), cardList(items)];
}
