// A shelf's levels as cards: thumbnail, title and best result.

import { computed, effect, signal } from "@preact/signals-core";
import { html } from "lit-html";
import { icon } from "../board/legend.js";
import { drawThumbnail } from "../board/thumbnail.js";
import { byId, inquire } from "../dom.js";

/**
 * Gives the cards of a shelf's page as content to draw.
 * @param {import("../app.js").App} app
 * @param {{value: ShelfPage | undefined}} page
 */
export function cardList(app, page) {
  /** @param {Card} card */
  function item(card) {
    const { index, label, detail, thumbnail, stars, isPerfect, result, state, record } = card;
    if (!thumbnail) {
      return html`<li><div class="card faulty"><strong>${label}</strong><small>${detail}</small></div></li>`;
    }
    const shelf = page.value?.shelf ?? "";
    const play = () =>
      app.perform(() => app.navigation.toPlay(app.ask("games.choose", { shelf, index })));
    async function discard() {
      if (!(await inquire(`Delete “${card.title}” for good?`, "Delete"))) return;
      await app.ask("library.delete_level", { record });
      app.store.refresh();
    }
    async function rename() {
      const title = await inquire("A new name for this level", "Rename", card.title);
      if (title) await app.ask("library.rename_level", { record, title }).then(app.store.refresh);
    }
    const renaming = html`<button class="small" aria-label="Rename ${card.title}"
      @click=${() => app.perform(rename)}>Rename</button>`;
    return html`<li><button class="card" data-index=${index} data-stars=${stars ?? ""} aria-current=${card.isInPlay} @click=${play}>
      ${drawThumbnail(thumbnail)}
      <strong>${label}</strong><small>${detail}</small>
      ${stars === null ? "" : starRow(stars, isPerfect)}
      <small class="solved">${result}</small>${state && html`<small class="state">${state}</small>`}
    </button>${card.canBeRenamed ? renaming : ""}${record && html`<button class="small" aria-label="Delete ${card.title}" @click=${discard}>Delete</button>`}</li>`;
  }

  // A level that was won before it had a par gets one now, so that its stars can be counted.
  const awaited = computed(() => {
    const cards = page.value?.groups.flatMap((group) => group.cards) ?? [];
    const indexes = cards.filter((card) => card.awaitsPar).map((card) => card.index);
    return indexes.length ? JSON.stringify({ shelf: page.value?.shelf, indexes }) : "";
  });
  app.keepRunning(async (signal) => {
    if (!awaited.value) return;
    await app.ask("par.find_on_shelf", JSON.parse(awaited.value), { signal });
    app.store.refresh();
  });

  // The view scrolls to the card in play, or to one that was just added, as soon as that is drawn.
  const isScrollDue = signal(false);
  function bringIntoView() {
    isScrollDue.value = true;
  }
  app.view.subscribe((view) => {
    isScrollDue.value = view === "levels";
  });
  effect(() => {
    const { shelf, index } = app.browsing.peek();
    if (!isScrollDue.value || page.value?.shelf !== shelf) return;
    queueMicrotask(() => {
      const card = byId("cards").querySelector(`[data-index="${index}"]`);
      if (!card) return;
      const { top, bottom } = card.getBoundingClientRect();
      if (top < 0 || bottom > innerHeight) card.scrollIntoView({ block: "center" });
      if (app.game.isLive.value) isScrollDue.value = false;
    });
  });

  /**
   * @param {StarCount} count
   * @param {Helping[]} plate
   */
  const chapter = ({ label, stars, most }, plate) => html`<div class="shelf-heading chapter">
    <h3>${label}</h3><p>${stars} of ${most} stars</p>
    <span class="plate" aria-hidden="true">${plate.map(({ snack }) => icon({ layers: [snack] }))}</span>
    <progress aria-hidden="true" max=${most} value=${stars}></progress></div>`;
  /** @param {CardGroup} group */
  function group({ title, stars, plate, cards }) {
    const heading = title && html`<div class="shelf-heading"><h3>${title}</h3></div>`;
    return html`${stars ? chapter(stars, plate) : heading}<ul class="cards">${cards.map(item)}</ul>`;
  }
  const content = () => (app.view.value === "levels" ? page.value?.groups.map(group) : []);
  return { content, bringIntoView };
}

/**
 * @param {number} stars
 * @param {boolean} isPerfect
 */
function starRow(stars, isPerfect) {
  const label = `${stars} of 3 stars${isPerfect ? ", in par" : ""}`;
  const par = isPerfect ? html`<i class="par">Par</i>` : "";
  return html`<span class="stars" role="img" aria-label=${label}
    ><b>${"★".repeat(stars)}</b>${"☆".repeat(3 - stars)}${par}</span>`;
}
