// Continue, and the lists of unfinished games and saved positions.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { drawThumbnail } from "../board/thumbnail.js";
import { draw, inquire, reveal } from "../dom.js";

const FIRST_LISTED = 8;
const MORE_LISTED = 24;

/** @param {import("../app.js").App} app */
export function mountUnfinished(app) {
  const { ask, store } = app;
  const overview = signal(/** @type {Overview | undefined} */ (undefined));
  const count = signal(FIRST_LISTED);
  app.follow(overview, (signal) => {
    store.follow();
    if (app.view.value !== "levels") return overview.peek();
    return ask(
      "unfinished.overview",
      { count: count.value, today: app.clock.today.value },
      { signal },
    );
  });

  /**
   * @param {GameList | undefined} list
   * @param {string} noun
   * @param {(game: ListedGame) => Promise<unknown>} open
   * @param {(game: ListedGame) => Promise<unknown>} remove
   */
  function items(list, noun, open, remove) {
    /** @param {ListedGame} game */
    function item(game) {
      async function dismiss() {
        if (await inquire(`Delete the ${noun} “${game.label}” for good?`, "Delete")) {
          await remove(game).finally(store.refresh);
        }
      }
      return html`<li class="pair">
        <button class="small" @click=${() => app.perform(() => app.navigation.toPlay(open(game)))}>${game.label}</button
        ><button class="small" aria-label="Delete ${game.label}" @click=${() => app.perform(dismiss)}>×</button></li>`;
    }
    const showMore = () => {
      count.value += MORE_LISTED;
    };
    const more = html`<li><button class="small" @click=${showMore}>${list?.more} more</button></li>`;
    return html`${list?.games.map(item)}${list?.more ? more : ""}`;
  }

  function continuation() {
    if (!overview.value) return "Continue";
    const { verb, title, thumbnail } = overview.value.continuation;
    return html`${thumbnail && drawThumbnail(thumbnail)} <span><small>${verb}:</small> ${title}</span>`;
  }

  function goOn() {
    const elsewhere = overview.value?.continuation.elsewhere;
    return elsewhere
      ? app.navigation.proceed(elsewhere)
      : app.navigation.toPlay(ask("games.go_on"));
  }

  app.onClicks({ continue: goOn });
  draw({
    continue: continuation,
    unfinished: () =>
      items(
        overview.value?.unfinished,
        "game",
        ({ level }) => ask("games.resume", { level }),
        ({ key }) => ask("kept.delete_game", { game: key }),
      ),
    saved: () =>
      items(
        overview.value?.saved,
        "saved position",
        ({ key }) => ask("kept.visit_position", { position: key }),
        ({ key }) => ask("kept.delete_position", { position: key }),
      ),
  });
  reveal({
    "unfinished-panel": () => overview.value?.unfinished.games.length,
    "saved-panel": () => overview.value?.saved.games.length,
  });
}
