// Finding and making elements. Text only ever goes in as text nodes, never as markup.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id @param {new () => T} [_type] tells the type checker which kind it is
 */
export function byId(id, _type) {
  return /** @type {T} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Greys a button out without taking the keyboard's focus from it. @param {string} id @param {boolean} on */
export function enable(id, on) {
  byId(id).ariaDisabled = String(!on);
}

/** @param {number} count @param {string} noun @param {string} [plural] */
export function counted(count, noun, plural = `${noun}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

/** Whether a key belongs to the element it was pressed in, not to the game. @param {KeyboardEvent} event */
export function isTyping(event) {
  const owners =
    "input:not([type=checkbox], [type=radio], [type=file]), textarea, select, dialog[open]";
  return event.target instanceof Element && event.target.closest(owners) !== null;
}
