// Finding elements, and keeping them in step with the state. Text never goes in as markup.

import { computed, effect, signal } from "@preact/signals-core";
import { render } from "lit-html";

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_type] tells the type checker which kind it is
 */
export function byId(id, _type) {
  return /** @type {T} */ (document.getElementById(id));
}

/**
 * Draws each element's content, again whenever it changes.
 * @param {Record<string, () => unknown>} contents by id
 */
export function draw(contents) {
  for (const [id, content] of Object.entries(contents)) {
    const latest = computed(content);
    const show = renderer(byId(id));
    effect(() => show(latest.value));
  }
}

/**
 * Makes the function that draws content into an element. lit-html updates the nodes that it made,
 * but a browser's translator swaps those for its own. So once anything else has changed the
 * element, its next content is drawn from scratch.
 * @param {HTMLElement} element
 * @returns {(content: unknown) => void}
 */
function renderer(element) {
  let isIntact = false;
  /**
   * lit-html keeps its memory of what it drew on this node.
   * @type {Comment}
   */
  let end;
  const observer = new MutationObserver(() => {
    isIntact = false;
  });
  return (content) => {
    const hadFocus = element.contains(document.activeElement);
    if (!isIntact || observer.takeRecords().length) {
      end = new Comment();
      element.replaceChildren(end);
    }
    observer.disconnect();
    render(content, element, { renderBefore: end });
    observer.observe(element, { childList: true, characterData: true, subtree: true });
    isIntact = true;
    if (hadFocus && !element.contains(document.activeElement)) focusHome(element);
  };
}

/** Keys that an input method is using to compose text reach none of the page's handlers. */
export function leaveKeysToInputMethods() {
  /**
   * Safari ends the composition first, and marks its last key by the code 229 alone.
   * @param {KeyboardEvent} event
   */
  const isComposing = (event) => event.isComposing || event.keyCode === 229;
  addEventListener(
    "keydown",
    (event) => {
      if (isComposing(event)) event.stopPropagation();
    },
    { capture: true },
  );
}

/**
 * Sets each element's properties, again whenever they change.
 * @param {Record<string, () => object>} properties by id
 */
export function assign(properties) {
  for (const [id, values] of Object.entries(properties)) {
    const element = /** @type {any} */ (byId(id));
    effect(() => {
      // Setting a field's value, even to the same, would move its caret.
      for (const [name, value] of Object.entries(values())) {
        if (element[name] !== value) element[name] = value;
      }
    });
  }
}

/**
 * Shows each element while its test holds. Focus that it had goes home.
 * @param {Record<string, () => unknown>} tests by id
 */
export function reveal(tests) {
  for (const [id, test] of Object.entries(tests)) {
    const isShown = computed(() => Boolean(test()));
    effect(() => {
      const hadFocus = byId(id).contains(document.activeElement);
      byId(id).hidden = !isShown.value;
      if (hadFocus && !isShown.value) focusHome(byId(id));
    });
  }
}

/**
 * Gives the focus to the heading of a view or a dialog. In Play the board takes it instead.
 * @param {Element} inside anything in that view or dialog; if it is in none, the view in sight
 */
export function focusHome(inside) {
  const view = document.querySelector("main > section:not([hidden])");
  const home = inside.closest("dialog, main > section") ?? view;
  if (!home?.checkVisibility()) return;
  const target = home.querySelector("#board") ?? home.querySelector("h1, h2");
  if (!(target instanceof HTMLElement)) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/**
 * Makes a signal that says whether a media query matches.
 * @param {string} query
 */
export function mediaSignal(query) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.onchange = () => {
    matches.value = media.matches;
  };
  return matches;
}

/**
 * Makes a signal that says whether a dialog or a details element is open.
 * @param {HTMLElement} element
 */
export function openSignal(element) {
  const isOpen = signal(false);
  new MutationObserver(() => {
    isOpen.value = element.hasAttribute("open");
  }).observe(element, { attributeFilter: ["open"] });
  return isOpen;
}

/** The open dialog, or else the body. */
export function topLayer() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}

/**
 * The properties for `assign` that grey a button out, without taking the keyboard's focus from it.
 * @param {unknown} isOn
 */
export const enabled = (isOn) => ({ ariaDisabled: String(!isOn) });

/**
 * Whether a key belongs to a dialog or a field, not to the game.
 * @param {KeyboardEvent} event
 */
export function isTyping({ target, key }) {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=range]")) return key.startsWith("Arrow");
  return target.matches("input:not([type=checkbox], [type=radio], [type=file]), textarea, select");
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {number} line counted from 1
 */
export function selectLine(area, line) {
  const lines = area.value.split("\n");
  if (line > lines.length) return;
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + lines[line - 1].length);
  area.scrollTop = (area.scrollHeight * (line - 1)) / lines.length - area.clientHeight / 2;
}

/**
 * Asks the player a question in a dialog.
 * The browser's own `confirm` and `prompt` do nothing in a sandboxed frame.
 * @param {string} question
 * @param {string} label the button's label
 * @param {string} [text] to edit
 * @returns {Promise<string | undefined>} the text, or the label, unless it is cancelled
 */
export function inquire(question, label, text) {
  const dialog = byId("question-dialog", HTMLDialogElement);
  const field = byId("answer", HTMLInputElement);
  byId("question").textContent = question;
  field.value = text ?? label;
  field.hidden = text === undefined;
  const agree = () => dialog.close(field.value);
  byId("agree").textContent = label;
  byId("agree").onclick = agree;
  field.onkeyup = null;
  field.onkeydown = ({ key }) => {
    if (key === "Enter") field.onkeyup = agree; // or the key would go on to press the opener
  };
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue || undefined);
  });
}
