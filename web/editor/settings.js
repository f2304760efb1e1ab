// The fields for a draft's title, idea, size and strength.

import { batch, effect, signal } from "@preact/signals-core";
import { shortcutOf } from "../board/keys.js";
import { assign, byId } from "../dom.js";
import { Refusal } from "../engine/client.js";
import { fleeting } from "../tasks.js";

const SETTINGS = /** @type {const} */ (["title", "idea", "rows", "cols", "strength"]);

/** @typedef {{setting: keyof DraftSettings, value: string, words: string}} RefusedSetting */

/**
 * A field shows the draft's value, except while it is being typed in or has just been refused.
 * @param {import("./editor.js").Editor} editor
 */
export function mountSettings(editor) {
  const { app, draft } = editor;
  /**
   * A value that Python refused. It stays in its field to be mended, but only until the draft next
   * changes.
   */
  const refused = fleeting(draft, /** @type {RefusedSetting | undefined} */ (undefined));
  /** @type {Promise<unknown>} */
  let latestAnswer = Promise.resolve();

  /** @param {keyof DraftSettings} setting */
  function mountField(setting) {
    const field = byId(`draft-${setting}`, HTMLInputElement);
    /** What has been typed, until Python has answered it. */
    const typed = signal(/** @type {string | undefined} */ (undefined));
    const isRefused = () => refused.value?.setting === setting;
    let isSent = true;

    async function send() {
      const { value } = field;
      await app.perform(
        async () => editor.show(await app.ask("editor.configure", { setting, value }), "panel"),
        (words) => {
          refused.value = { setting, value, words };
          editor.refusalAt("panel")(words);
        },
      );
      if (typed.value === value && isSent) typed.value = undefined;
    }
    function submit() {
      if (isSent) return;
      isSent = true;
      latestAnswer = send();
    }

    field.oninput = () => {
      isSent = false;
      batch(() => {
        typed.value = field.value;
        if (isRefused()) {
          editor.remark.value = undefined;
          refused.value = undefined;
        }
      });
      // A number waits until it is whole, since half of one would crop the board.
      if (setting === "title" || setting === "idea") submit();
    };
    field.onchange = submit;
    field.onblur = submit;
    // The field's own undo would put the number back, but not what was cropped.
    field.onkeydown = (event) => {
      if (shortcutOf(event) !== "ctrl+z" || typed.value !== undefined || isRefused()) return;
      event.preventDefault();
      app.perform(editor.undo, editor.refusalAt("panel"));
    };
    // What was typed belongs to its draft, or to the first one if that was still loading.
    effect(() => {
      if (!editor.draftId.value) return;
      return () => {
        typed.value = undefined;
        isSent = true;
      };
    });
    assign({
      [field.id]: () => {
        const settled = isRefused() ? refused.value?.value : draft.value?.settings[setting];
        return { value: typed.value ?? settled ?? "", ariaInvalid: String(isRefused()) };
      },
    });
  }
  for (const setting of SETTINGS) {
    mountField(setting);
  }

  /** Refuses to go on while a field shows a value that the draft lacks. */
  return async function requireSettings() {
    await latestAnswer;
    if (refused.value) {
      throw new Refusal({ message: `Mend this first. ${refused.value.words}`, line: null });
    }
  };
}
