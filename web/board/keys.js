// The keys that mean the same on every board.

/** As columns and rows. @type {Map<string, Pair>} */
const WAYS = new Map([
  ["arrowup", [0, -1]],
  ["w", [0, -1]],
  ["arrowdown", [0, 1]],
  ["s", [0, 1]],
  ["arrowleft", [-1, 0]],
  ["a", [-1, 0]],
  ["arrowright", [1, 0]],
  ["d", [1, 0]],
]);

/** In lower case. On a layout of another alphabet, the Latin letter in that place. @param {KeyboardEvent} event */
function keyOf({ key, code }) {
  const isForeign = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key) && code.startsWith("Key");
  return (isForeign ? code.slice(3) : key).toLowerCase();
}

/** @param {KeyboardEvent} event */
export function wayOf(event) {
  return event.ctrlKey || event.metaKey || event.altKey ? undefined : WAYS.get(keyOf(event));
}

/** A key's name in a table of shortcuts, such as "z" or "ctrl+shift+z". @param {KeyboardEvent} event */
export function shortcutOf(event) {
  const control = event.ctrlKey || event.metaKey ? "ctrl+" : "";
  const shift = event.shiftKey && /^[a-z]$/.test(keyOf(event)) ? "shift+" : "";
  return event.altKey ? "" : control + shift + keyOf(event);
}

/** @param {() => unknown} undo @param {() => unknown} redo */
export function historyKeys(undo, redo) {
  return Object.fromEntries([
    ...["z", "u", "backspace", "ctrl+z"].map((key) => [key, undo]),
    ...["y", "shift+z", "ctrl+y", "ctrl+shift+z"].map((key) => [key, redo]),
  ]);
}

/** @param {import("./board.js").Board} board */
export function zoomKeys(board) {
  const by = (/** @type {number} */ factor) => () => board.zoom(factor);
  return { "+": by(1.25), "=": by(1.25), "-": by(0.8), 0: by(0) };
}
