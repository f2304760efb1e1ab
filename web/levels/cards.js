// A shelf's levels as cards: thumbnail, title and best result.

import { computed, effect } from "@preact/signals-core";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { theme } from "../board/colours.js";
import { drawThumbnail } from "../board/thumbnail.js";
import { byId, inquire } from "../dom.js";
import { Task } from "../tasks.js";

/**
 * Makes the function that draws the cards of a shelf's page.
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
      app.attempt(() => app.navigation.toPlay(app.ask("games.choose", { shelf, index })));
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
      @click=${() => app.attempt(rename)}>Rename</button>`;
    return html`<li><button class="card" aria-current=${card.isInPlay} @click=${play}>
      ${guard([JSON.stringify(thumbnail), theme.value], () => drawThumbnail(thumbnail))}
      <strong>${label}</strong><small>${detail}</small>
      ${stars === null ? "" : starRow(stars, isPerfect)}
      <small class="solved">${result}</small>${state && html`<small class="state">${state}</small>`}
    </button>${card.canBeRenamed ? renaming : ""}${record && html`<button class="small" aria-label="Delete ${card.title}" @click=${discard}>Delete</button>`}</li>`;
  }

  // A level that was won before it had a par gets one now, so that its stars can be counted.
  const finding = new Task();
  const awaited = computed(() => {
    const cards = page.value?.groups.flatMap((group) => group.cards) ?? [];
    const indexes = cards.filter((card) => card.awaitsPar).map((card) => card.index);
    return indexes.length ? JSON.stringify({ shelf: page.value?.shelf, indexes }) : "";
  });
  awaited.subscribe((request) => {
    if (!request) return finding.cancel();
    app.attempt(async () => {
      await finding.run((signal) => app.ask("par.find_on_shelf", JSON.parse(request), { signal }));
      app.store.refresh();
    });
  });

  /**
   * Whether the page must scroll to show a card.
   * A pack may be what the player came for, so there the card must show whole, with room for the
   * panels above it that are still to be filled.
   * @param {Element} card
   */
  function isOutOfSight(card) {
    const { top, bottom } = card.getBoundingClientRect();
    if (page.value?.isCollection) return bottom > 0.85 * innerHeight;
    // A card of the first group is near enough, and Continue should stay in sight.
    return top > 0.9 * innerHeight && !(page.value?.groups[1] && isInFirstGroup(card));
  }

  /** @param {Element} card */
  const isInFirstGroup = (card) => byId("cards").querySelector("ul")?.contains(card);

  // Each time the view is entered, it scrolls to the card in play as soon as that is drawn.
  let isScrollDue = false;
  effect(() => {
    isScrollDue = app.view.value === "levels";
  });
  effect(() => {
    if (page.value?.shelf !== app.browsing.peek().shelf || !isScrollDue) return;
    queueMicrotask(() => {
      const card = byId("cards").querySelector("[aria-current=true]");
      if (card && isOutOfSight(card)) card.scrollIntoView({ block: "center" });
      if (app.game.isLive.value) isScrollDue = false;
    });
  });

  /** @param {CardGroup} group */
  const group = ({ title, detail, cards }) => html`
    ${title && html`<div class="shelf-heading"><h3>${title}</h3><p>${detail}</p></div>`}
    <ul class="cards">${cards.map(item)}</ul>`;
  return () => (app.view.value === "levels" ? page.value?.groups.map(group) : []);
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
