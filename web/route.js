// Follows the address to its view or its link, and gives each new worker the tab's game.

import { batch, signal } from "@preact/signals-core";
import { assign, reveal } from "./dom.js";
import { keepHistory } from "./history.js";
import { linkInAddress, openLink, viewInAddress } from "./links.js";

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
    const arriving = app.perform(open).finally(() => {
      if (app.arriving.peek() === arriving) app.arriving.value = undefined;
    });
    app.arriving.value = arriving;
  }

  /** Opens the tab's game, or the link in the address, in a worker that has just started. */
  async function start() {
    /** @param {number} fraction */
    function onProgress(fraction) {
      migrated.value = fraction;
      game.withdrawPreview();
    }
    const bookmark = app.bookmark.peek();
    await openLink(app, (link) =>
      app.ask("games.start", { ...link, bookmark }, { onProgress }).finally(() => {
        migrated.value = undefined;
      }),
    );
  }

  /** @param {string} bookmark of the level to return to, if the address was in view before */
  function follow(bookmark) {
    batch(() => {
      app.closeSheets();
      app.view.value = viewInAddress();
      if (bookmark) {
        arrive(() => app.ask("games.go_back", { bookmark }));
      } else if (linkInAddress()) {
        arrive(() => openLink(app, (link) => app.ask("games.follow", link)));
      } else if (!app.arriving.peek()) {
        arrive(async () => {});
      }
    });
  }

  app.view.value = viewInAddress();
  game.preview(linkInAddress());
  app.engine.workers.subscribe(() => arrive(start));
  keepHistory(app, follow);
  // The browser would make an entry of its own, even for a link that leads where the player is.
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='#']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const to = /** @type {HTMLAnchorElement} */ (link).hash.slice(1);
    if (to === "daily") {
      app.perform(() => app.navigation.playDaily(app.clock.today.peek()));
    } else {
      app.navigation.goTo(to);
    }
  });

  store.revision.subscribe((revision) => {
    if (revision > 0) app.perform(() => app.ask("games.refresh"));
  });
  app.follow(app.settings, (signal) => {
    store.follow();
    return app.ask("games.settings", {}, { signal });
  });
  reveal({ migrating: () => migrated.value !== undefined });
  assign({ "migration-progress": () => ({ value: migrated.value ?? 0 }) });
}
