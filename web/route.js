// Follows the address to its view or its link, and gives each new worker the tab's game.

import { signal } from "@preact/signals-core";
import { assign, reveal } from "./dom.js";
import { hasLink, linkedDay, openLink } from "./links.js";
import { VIEWS } from "./navigation.js";

/** @param {import("./app.js").App} app */
export function route(app) {
  const { game, store } = app;
  /** The fraction of an earlier release's records that has been taken in, while that goes on. */
  const migrated = signal(/** @type {number | undefined} */ (undefined));

  /**
   * Opens a game, and has the player's actions wait until it is there.
   * @param {() => Promise<unknown>} open
   */
  function arrive(open) {
    const arriving = app.attempt(open).finally(() => {
      if (app.arriving.peek() === arriving) app.arriving.value = undefined;
    });
    app.arriving.value = arriving;
  }

  /** Opens the tab's game, or the link in the address, in a worker that has just started. */
  async function start() {
    /** @param {Fraction} progress */
    function onProgress({ fraction }) {
      migrated.value = fraction;
      game.withdrawPreview();
    }
    const today = app.clock.today.peek();
    const args = { bookmark: app.bookmark.peek(), day: linkedDay(today), today };
    await openLink(app, (link) =>
      app.ask("games.start", { ...args, link }, { onProgress }).finally(() => {
        migrated.value = undefined;
      }),
    );
    await openLinkedDay();
  }

  /**
   * Plays the day that the address names. It leaves the address at once, so that a reload keeps
   * whatever is played next.
   */
  async function openLinkedDay() {
    const day = linkedDay(app.clock.today.peek());
    if (!day) return;
    app.navigation.goTo("play");
    await app.navigation.playDaily(day);
  }

  function showView() {
    app.view.value = VIEWS.find((view) => location.hash === `#${view}`) ?? "play";
  }

  showView();
  if (!hasLink() && !linkedDay(app.clock.today.peek())) game.preview();
  app.engine.workers.subscribe(() => arrive(start));
  addEventListener("hashchange", () => {
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.close();
    }
    showView();
    if (hasLink()) arrive(() => openLink(app, (source) => app.ask("games.open_link", { source })));
    if (linkedDay(app.clock.today.peek())) arrive(openLinkedDay);
  });

  store.revision.subscribe((revision) => {
    if (revision > 0) app.attempt(() => app.ask("games.refresh"));
  });
  app.follow(app.settings, (signal) => {
    store.follow();
    return app.ask("games.settings", {}, { signal });
  });
  reveal({ migrating: () => migrated.value !== undefined });
  assign({ "migration-progress": () => ({ value: migrated.value ?? 0 }) });
}
