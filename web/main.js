// Starts the page. Each view's modules wire themselves up as they are imported.

import "./play/stage.js";
import "./play/controls.js";
import "./play/command-box.js";
import "./play/inventory.js";
import "./play/log.js";
import "./play/sharing.js";
import "./play/stuck.js";
import { attempt, onClicks } from "./actions.js";
import { legendIn } from "./board/legend.js";
import { byId, isTyping } from "./dom.js";
import { openAsDraft } from "./editor/view.js";
import { startEngine } from "./engine/client.js";
import { keepOffline } from "./engine/offline.js";
import { onFileDropped } from "./files.js";
import { openCollection } from "./levels/view.js";
import { hasLink, openLink } from "./links.js";
import { openFirstGame } from "./play/opening.js";
import { input } from "./transcript/view.js";
import { currentView, showView } from "./views.js";

const fetched = startEngine(/** @type {HTMLScriptElement} */ (document.currentScript).src);
keepOffline(fetched);

const showHelpLegend = legendIn(byId("help-legend"));

function openHelp() {
  showHelpLegend("=");
  byId("help-dialog", HTMLDialogElement).showModal();
}

onClicks({ help: openHelp });
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
}
addEventListener("keydown", (event) => event.key === "?" && !isTyping(event) && openHelp());

/** @type {Record<string, import("./files.js").FileHandler>} */
const OPENERS = { transcript: input.open, editor: openAsDraft };
onFileDropped(document.documentElement, (bytes, name) =>
  (OPENERS[currentView()] ?? openCollection)(bytes, name),
);

function route() {
  showView();
  attempt(openLink);
}

addEventListener("hashchange", route);
attempt(() => openFirstGame(!hasLink()));
route();
