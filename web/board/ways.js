// The four ways, as columns and rows, by the keys that mean them.

/** @type {Map<string, Pair>} */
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

/** @param {KeyboardEvent} event */
export function wayOf(event) {
  return event.ctrlKey || event.metaKey || event.altKey
    ? undefined
    : WAYS.get(event.key.toLowerCase());
}

/** A key's name in a table of shortcuts, such as "z" or "ctrl+shift+z". @param {KeyboardEvent} event */
export function shortcutOf(event) {
  const control = event.ctrlKey || event.metaKey ? "ctrl+" : "";
  const shift = event.shiftKey && /^[a-z]$/i.test(event.key) ? "shift+" : "";
  return event.altKey ? "" : control + shift + event.key.toLowerCase();
}
