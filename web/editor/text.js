// The draft as an input file. It follows each edit, and can itself be edited and applied.

import { effect, signal } from "@preact/signals-core";
import { assign, byId, reveal, selectLine } from "../dom.js";

/**
 * @param {import("./editor.js").Editor} editor
 * @param {() => string} written the board's own text
 */
export function mountText(editor, written) {
  const { app, draft } = editor;
  const area = byId("draft-text", HTMLTextAreaElement);
  /**
   * What has been typed. Python keeps it too, but a moment later, and it takes an empty text for
   * none.
   */
  const typing = signal(/** @type {string | undefined} */ (undefined));
  const unapplied = () => typing.value ?? (draft.value?.typed || undefined);

  // Typing belongs to the board as it was, or to the first one if that was still loading.
  effect(() => {
    if (!editor.revision.value) return;
    return () => {
      typing.value = undefined;
    };
  });
  area.oninput = () => {
    const text = area.value;
    typing.value = text;
    app.perform(async () => editor.show(await app.ask("editor.type_text", { text })));
  };

  /** @param {Promise<WholeDraft>} answer */
  async function finishTyping(answer) {
    editor.show(await answer, "text");
    typing.value = undefined;
  }
  app.onClicks(
    {
      "draft-apply": () => finishTyping(app.ask("editor.apply_text")),
      "draft-revert": () => finishTyping(app.ask("editor.type_text", { text: "" })),
    },
    (refusal, line) => {
      editor.refusalAt("text")(`Not applied. ${refusal}`);
      if (line) selectLine(area, line);
    },
  );
  assign({ "draft-text": () => ({ value: unapplied() ?? written() }) });
  reveal({ unapplied: () => unapplied() !== undefined });
}
