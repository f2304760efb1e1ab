// What one tab keeps across a reload. Where storage is blocked it is not kept, as `store.js` warns.

/** @param {string} name */
const keyOf = (name) => `snackoban:${name}`;

/** @param {string} name @param {string} text */
export function keepInTab(name, text) {
  try {
    sessionStorage.setItem(keyOf(name), text);
  } catch {}
}

/** @param {string} name */
export function keptInTab(name) {
  try {
    return sessionStorage.getItem(keyOf(name)) ?? "";
  } catch {
    return "";
  }
}
