// The one menu, which holds whatever is not always in sight.

import { effect } from "@preact/signals-core";
import { byId, focusHome, reveal } from "./dom.js";

/** @param {import("./app.js").App} app */
export function mountMenu(app) {
  const dialog = byId("menu-dialog", HTMLDialogElement);
  app.onClicks({ menu: () => dialog.showModal() });
  // It closes before the choice acts, since that may open another dialog or move the focus.
  dialog.addEventListener(
    "click",
    ({ target }) => {
      const choice = target instanceof Element && target.closest(".menu :is(a, button)");
      const isOutside = target === dialog;
      if (!dialog.open || !(choice || isOutside) || choice === byId("sound")) return;
      dialog.close();
      focusHome(byId(app.view.peek()));
    },
    { capture: true },
  );
  reveal({ "level-menu": () => app.view.value === "play" });
  // These are one click away where there is room for them.
  effect(() => {
    const isWide = app.isWide.value;
    byId(isWide ? "views" : "menu-views").append(byId("to-editor"), byId("to-transcript"));
    byId(isWide ? "play-tools" : "level-menu").append(byId("console-toggle"));
  });
}
