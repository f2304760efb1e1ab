// What stands around the views: which is in sight, the help, and the state of storage.

import { hefts, icon, legend } from "./board/legend.js";
import { playerLook } from "./board/looks.js";
import { assign, byId, draw, isTyping, leaveKeysToInputMethods, reveal } from "./dom.js";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { exportProgress } from "./files.js";
import { mountInstalling } from "./installing.js";
import { mountMenu } from "./menu.js";
import { VIEWS } from "./navigation.js";
import { mountPasting } from "./pasting.js";

/** @param {import("./app.js").App} app */
export function mountShell(app) {
  for (const view of VIEWS) {
    reveal({ [view]: () => app.view.value === view });
    assign({ [`to-${view}`]: () => ({ ariaCurrent: app.view.value === view ? "page" : null }) });
  }
  app.view.subscribe(() => scrollTo(0, 0));

  function openHelp() {
    const dialog = byId("help-dialog", HTMLDialogElement);
    dialog.showModal();
    dialog.scrollTop = 0; // its text takes the focus, which scrolls the title away
  }
  leaveKeysToInputMethods();
  draw({
    logo: () => icon(playerLook("=")),
    "help-legend": legend(() => "="),
    "help-boxes": hefts,
  });
  addEventListener("keydown", (event) => {
    if (event.key === "?" && !isTyping(event)) openHelp();
  });
  const opening = new MutationObserver(() => {
    app.hasDialog.value = document.querySelector("dialog[open]") !== null;
  });
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
    opening.observe(dialog, { attributeFilter: ["open"] });
  }
  app.isWide.subscribe(() => {
    app.hasConsoleSheet.value = false;
  });
  // On a phone the list of keys starts closed.
  byId("help-keys", HTMLDetailsElement).open = matchMedia("(any-pointer: fine)").matches;
  guardAgainstDoubleTaps();
  mountMenu(app);
  mountPasting(app);

  app.notices.mount();
  draw({ "storage-trouble": () => app.store.trouble.value });
  reveal({ unsaved: () => app.store.trouble.value });
  assign({ sound: () => ({ ariaPressed: String(app.settings.value.sound) }) });
  app.onClicks({
    help: openHelp,
    sound: () => app.configure("sound", !app.settings.value.sound),
    "rescue-progress": () => exportProgress(app),
    "engine-export": () => exportProgress(app),
  });
  mountInstalling(app);
}
