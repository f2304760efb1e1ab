// Tells where the player is: each view names the page and takes the keyboard's focus.

import { effect } from "@preact/signals-core";
import { byId, focusHome, topLayer } from "./dom.js";

const DELAY_MS = 250; // by when a screen reader has learnt what is gone

/** @param {import("./app.js").App} app */
export function mountFocus(app) {
  const { view, game } = app;
  delayFocusAfterRemovals(app);
  effect(() => {
    const heading = byId(view.value).querySelector("h1")?.textContent;
    const level = game.scene.value && game.about.value.title;
    const name = view.value === "play" ? level : heading;
    document.title = name ? `${name} · Snackoban` : "Snackoban";
  });
  // The view is shown by then, and any field that was to have the focus has taken it.
  view.subscribe((name) => {
    queueMicrotask(() => {
      if (!byId(name).contains(document.activeElement)) focusHome(byId(name));
    });
  });
}

/**
 * If the focus moves just as the element that had it goes, Orca says nothing and keeps the keys
 * that it had. So the new element then gets the focus a moment later, or at the next key or tap.
 * @param {import("./app.js").App} app
 */
function delayFocusAfterRemovals({ announcer, view }) {
  let previous = document.body;
  /** @type {HTMLElement | undefined} */
  let due;
  let timer = 0;
  const isNowhere = () => document.activeElement === document.body;

  function deliver() {
    if (!due) return;
    const target = due;
    due = undefined;
    if (isNowhere()) target.focus({ preventScroll: true });
    if (isNowhere()) focusHome(byId(view.peek()));
    announcer.resume();
  }

  function follow() {
    const target = /** @type {HTMLElement} */ (document.activeElement);
    if (isNowhere()) return;
    const isGone = !previous.checkVisibility() || !topLayer().contains(previous);
    previous = target;
    if (!isGone && target !== due) return;
    // A field is announced anyway, and a phone would put its keyboard away.
    if (target.matches("input:not([type=range]), textarea")) return;
    // A dialog that has the focus itself is named and read, which says more than "Close".
    const dialog = target.closest(".close")?.closest("dialog");
    if (dialog) {
      previous = dialog;
      return dialog.focus({ preventScroll: true });
    }
    due = target;
    announcer.pause();
    target.blur();
    clearTimeout(timer);
    // The wait begins after the frame that shows the change, which may be a long one.
    requestAnimationFrame(() => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        timer = setTimeout(deliver, DELAY_MS);
      });
    });
  }

  addEventListener("focusin", () => queueMicrotask(follow));
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, deliver, { capture: true });
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.tabIndex = -1;
    // A dialog gives the focus back to its opener, which may be gone.
    dialog.addEventListener("close", () => {
      if (!due && !document.activeElement?.closest("header, main, dialog[open]")) {
        focusHome(byId(view.peek()));
      }
    });
  }
}
