// Keeping progress safe in Safari, which erases a site's data after a week without use.
// An installed app is spared, but it starts with storage of its own.

import { effect } from "@preact/signals-core";
import { html } from "lit-html";
import { byId } from "./dom.js";
import { exportProgress } from "./files.js";
import { storedSignal } from "./storage/tab.js";

/** @param {import("./app.js").App} app */
export function mountInstalling(app) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  if (isInstalled) {
    app.perform(() => offerImport(app));
  } else if (navigator.vendor.startsWith("Apple")) {
    warnOfSafari(app);
  }
  effect(() => {
    if (hasWon(app)) app.store.persist();
  });
}

/** @param {import("./app.js").App} app */
const hasWon = (app) => app.game.isLive.value && app.game.status.value.victory !== null;

/**
 * Warns that Safari may erase progress: once at the first win, and always in Levels.
 * @param {import("./app.js").App} app
 */
function warnOfSafari(app) {
  const showSteps = () => byId("install-dialog", HTMLDialogElement).showModal();
  app.onClicks({ "install-steps": showSteps, "install-export": () => exportProgress(app) });
  byId("safari").hidden = false;
  const hasWarned = storedSignal("safari", false, { sharedWithNewTabs: true });
  effect(() => {
    if (!hasWon(app) || hasWarned.peek()) return;
    hasWarned.value = true;
    const control = html`<button @click=${showSteps}>Keep my progress</button>`;
    app.notices.tell(byId("safari-words").textContent, control);
  });
}

/** @param {import("./app.js").App} app */
async function offerImport(app) {
  if (!(await app.ask("progress.is_empty"))) return;
  app.notices.tell(
    "The installed game starts empty. If you have played in the browser, export your progress there and import it here.",
    html`<button class="primary" @click=${() => byId("progress-file").click()}>Import</button>`,
  );
}
