// Which view is in sight. The URL's fragment names it.

import { attempt } from "./actions.js";
import { byId } from "./dom.js";

const VIEWS = ["play", "levels", "editor", "transcript"];

/** @type {Map<string, () => unknown>} */
const entrances = new Map();
let current = "play";

export const currentView = () => current;

/** @param {string} view @param {() => unknown} action */
export function onEnter(view, action) {
  entrances.set(view, action);
}

/** @param {string} view */
export function goTo(view) {
  history[view === current ? "replaceState" : "pushState"](null, "", `#${view}`);
  showView();
  byId(view).querySelector("canvas")?.focus({ preventScroll: true });
}

export function showView() {
  const previous = current;
  current = VIEWS.find((view) => location.hash === `#${view}`) ?? "play";
  for (const view of VIEWS) {
    byId(view).hidden = view !== current;
    byId(`to-${view}`).ariaCurrent = view === current ? "page" : null;
  }
  if (current !== previous) scrollTo(0, 0);
  attempt(() => entrances.get(current)?.());
}
