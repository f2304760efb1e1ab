// Text that is pasted outside any field opens where it belongs.

import { byId } from "./dom.js";
import { openText } from "./files.js";

/** @param {import("./app.js").App} app */
export function mountPasting(app) {
  /** @param {string} source */
  async function open(source) {
    let view = app.view.peek();
    if (view !== "editor") {
      view = (await app.ask("transcript.recognise", { source })) ? "transcript" : "levels";
    }
    await openText(app, source, app.openers[view]);
    if (view === "transcript") {
      app.navigation.goTo(view);
      byId("run").click();
    }
  }

  addEventListener("paste", ({ clipboardData, target }) => {
    const text = clipboardData?.getData("text");
    const isInField = target instanceof Element && target.matches("input, textarea");
    if (!text || isInField) return;
    app.closeSheets();
    app.perform(() => open(text));
  });
}
