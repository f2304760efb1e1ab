// Sharing a result, such as a daily puzzle's: by the system's share sheet, or as a copy.

import { computed } from "@preact/signals-core";
import { assign, draw, enabled, reveal } from "./dom.js";
import { copy } from "./files.js";
import { siteAddress } from "./links.js";
import { fleeting } from "./tasks.js";

/**
 * @typedef {object} SharedResult
 * @property {{value: unknown}} isOffered
 * @property {{value: string}} lines made ahead, since a share sheet opens only right after a tap
 * @property {() => string} fragment of the address that goes with them
 */

/**
 * Runs the buttons `share-NAME` and `copy-NAME`, and fills `NAME-text` and `NAME-remark`.
 * @param {import("./app.js").App} app
 * @param {string} name
 * @param {SharedResult} result
 */
export function offerResult(app, name, { isOffered, lines, fragment }) {
  const text = computed(() => {
    if (!lines.value || location.protocol === "file:") return lines.value;
    return `${lines.value}\n${siteAddress()}${fragment()}`;
  });
  const tell = app.teller(`${name}-remark`, fleeting(text, ""));

  async function copyText() {
    if (text.value) tell(await copy(text.value, `${name}-text`));
  }
  async function share() {
    if (!text.value) return;
    try {
      await navigator.share({ text: text.value });
    } catch (error) {
      const wasDeclined = error instanceof DOMException && error.name === "AbortError";
      if (!wasDeclined) await copyText();
    }
  }
  draw({ [`${name}-text`]: () => text.value });
  for (const [verb, action] of Object.entries({ share, copy: copyText })) {
    const id = `${verb}-${name}`;
    app.onClicks({ [id]: action });
    assign({ [id]: () => enabled(text.value) });
    reveal({ [id]: () => isOffered.value });
  }
}
