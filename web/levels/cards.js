// A level in the picker: its thumbnail, title and best result.

import { attempt } from "../actions.js";
import { drawThumbnail } from "../board/thumbnail.js";
import { counted, element } from "../dom.js";
import { sentence } from "../notices.js";

/**
 * @param {Card} card @param {number} number @param {() => unknown} play
 * @param {Map<string, import("../storage/records.js").Result>} results
 */
export function cardItem(card, number, play, results) {
  const named = card.title && ![String(number), `Level ${number}`].includes(card.title);
  const title = element("strong", {}, named ? `${number}. ${card.title}` : `Level ${number}`);
  if (card.fault) {
    const fault = element("small", {}, sentence(card.fault));
    return element("li", {}, element("div", { className: "card faulty" }, title, fault));
  }
  const result = results.get(card.key);
  const stars = result?.stars ?? 0;
  const score = card.par
    ? element(
        "span",
        { className: "stars", role: "img", ariaLabel: `${stars} of 3 stars` },
        "★".repeat(stars).padEnd(3, "☆"),
      )
    : element("small", { className: "solved" }, result ? `✓ ${counted(result.moves, "move")}` : "");
  const parts = [drawThumbnail(card.thumbnail), title, element("small", {}, card.author), score];
  return element(
    "li",
    {},
    element("button", { className: "card", onclick: () => attempt(play) }, ...parts),
  );
}

/** @param {HTMLElement[]} items */
export function cardList(items) {
  return element("ul", { className: "cards" }, ...items);
}
