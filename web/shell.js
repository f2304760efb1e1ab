// What stands around the views: which is in sight, the help, and the state of storage.

import { followTheme } from "./board/colours.js";
import { hefts, icon, legend } from "./board/legend.js";
import { playerLook } from "./board/looks.js";
import { assign, byId, draw, isTyping, leaveKeysToInputMethods, reveal } from "./dom.js";
import { exportProgress } from "./files.js";
import { mountInstalling } from "./installing.js";
import { VIEWS } from "./navigation.js";

/** @param {import("./app.js").App} app */
export function mountShell(app) {
  for (const view of VIEWS) {
    reveal({ [view]: () => app.view.value === view });
    assign({ [`to-${view}`]: () => ({ ariaCurrent: app.view.value === view ? "page" : null }) });
  }
  app.view.subscribe(() => scrollTo(0, 0));

  const openHelp = () => byId("help-dialog", HTMLDialogElement).showModal();
  leaveKeysToInputMethods();
  followTheme();
  draw({
    logo: () => icon(playerLook("=")),
    "help-legend": legend(() => "="),
    "help-boxes": hefts,
  });
  addEventListener("keydown", (event) => {
    if (event.key === "?" && !isTyping(event)) openHelp();
  });
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
  }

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
