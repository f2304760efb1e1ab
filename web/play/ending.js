// The end of a chapter, and the campaign's finale.

import { computed, effect } from "@preact/signals-core";
import { html } from "lit-html";
import { icon } from "../board/legend.js";
import { drawThumbnail } from "../board/thumbnail.js";
import { assign, byId, draw, reveal } from "../dom.js";
import { offerResult } from "../results.js";

/** @param {import("../app.js").App} app */
export function mountEnding(app) {
  const { ending, navigation } = app;
  const dialog = byId("ending-dialog", HTMLDialogElement);
  const isFinale = () => ending.value?.isFinale;

  /** @param {() => Promise<unknown>} go */
  const leaving = (go) => () => {
    const going = go();
    dialog.close();
    return going;
  };
  app.onClicks({
    "ending-onward": leaving(() => {
      const index = ending.value?.onward?.index ?? 0;
      return navigation.toPlay(app.ask("games.choose", { shelf: "campaign", index }));
    }),
    "ending-daily": leaving(() => navigation.proceed({ to: "daily" })),
  });
  const boast = computed(() => ending.value?.boast ?? "");
  offerResult(app, "finale", { isOffered: boast, lines: boast, fragment: () => "" });

  /**
   * @param {Helping} helping
   * @param {number} n
   */
  const heap = ({ snack, count }, n) =>
    html`<span .style=${`--n: ${n}`}>${icon({ layers: [snack] })}${count > 1 ? html`<b>${count}</b>` : ""}</span>`;
  /** @param {StarCount} count */
  function row({ label, stars, most }) {
    const words = `${stars} of ${most} stars`;
    const won = isFinale()
      ? html`<progress aria-label=${words} max=${most} value=${stars}></progress>`
      : html`<span class="stars" role="img" aria-label=${words}><b>${"★".repeat(stars)}</b>${"☆".repeat(most - stars)}</span>`;
    return html`<li><span>${label}</span>${won}</li>`;
  }
  draw({
    "ending-eyebrow": () => ending.value?.eyebrow,
    "ending-title": () => ending.value?.title,
    "ending-plate": () => ending.value?.plate.map(heap),
    "ending-summary": () => ending.value?.summary,
    "ending-rows": () => ending.value?.rows.map(row),
    "ending-onward": () => {
      if (!ending.value?.onward) return "";
      const { thumbnail, label, words } = ending.value.onward;
      return html`${drawThumbnail(thumbnail)}<span>${label} <small>${words}</small></span>`;
    },
  });
  assign({
    "ending-dialog": () => ({ className: isFinale() ? "finale" : "" }),
    "ending-onward": () => ({ className: isFinale() ? "" : "primary", autofocus: !isFinale() }),
    "ending-daily": () => ({ autofocus: isFinale() }),
  });
  reveal({ "ending-onward": () => ending.value?.onward, "ending-daily": isFinale });
  app.announcer.follow(() => ending.value?.byEar);
  // The dialog opens once it has been drawn.
  effect(() => {
    if (ending.value) queueMicrotask(() => dialog.showModal());
  });
  dialog.onclose = () => {
    ending.value = null;
  };
}
