// The Editor view: its drafts, and what can be done with the one that is open.

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { html } from "lit-html";
import { assign, byId, draw, enabled, inquire } from "../dom.js";
import { copy, download, onFilePicked } from "../files.js";
import { copyLink } from "../links.js";
import { storedSignal } from "../storage/tab.js";
import { sleep } from "../tasks.js";
import { Editor } from "./editor.js";
import { mountFindings } from "./findings.js";
import { mountPainting } from "./painting.js";
import { mountSettings } from "./settings.js";
import { mountText } from "./text.js";

/** @param {import("../app.js").App} app */
export function mountEditor(app) {
  const editor = new Editor(app);
  const proofread = signal({ text: "", fault: "" });
  app.follow(proofread, async (signal) => {
    if (!editor.revision.value) return proofread.peek();
    await sleep(editor.pauseForSizeMs);
    return app.ask("editor.proofread", {}, { signal });
  });

  editor.mountRemarks();
  mountDrafts(editor);
  mountText(editor, () => proofread.value.text);
  const requireSettings = mountSettings(editor);
  const spare = mountFindings(editor, () => proofread.value.fault, requireSettings);
  mountPainting(editor, spare);
  mountActions(editor, requireSettings);
}

/**
 * Opening, starting and deleting drafts.
 * @param {Editor} editor
 */
function mountDrafts(editor) {
  const { app, draft } = editor;
  const { ask, store } = app;
  const lastKey = storedSignal("draft", "");

  /**
   * Shows a draft once it has opened. On a phone the board may have scrolled out of sight.
   * @param {Promise<WholeDraft>} opening
   */
  async function showOpened(opening) {
    editor.show(await opening);
    byId("editor-board").scrollIntoView({ block: "nearest" });
  }

  // The draft opens with the view, and again in each new worker.
  const isWanted = computed(() => app.view.value === "editor" || draft.value !== undefined);
  async function reopen() {
    editor.show(await ask("editor.open", { key: draft.value?.key ?? lastKey.value }));
  }
  effect(() => {
    if (app.engine.workers.value && isWanted.value) untracked(() => app.perform(reopen));
  });
  effect(() => {
    if (draft.value) lastKey.value = draft.value.key;
  });

  /** @type {import("../files.js").Opener} */
  app.openers.editor = async (source, _name, encoding) => {
    const opening = ask("editor.open_file", { source, encoding });
    await showOpened(opening);
    return { encoding: (await opening).encoding, holder: lastKey };
  };
  onFilePicked(app, "draft-file", app.openers.editor);

  const others = signal(/** @type {DraftChoice[]} */ ([]));
  app.follow(others, (signal) => {
    store.follow();
    return editor.draftId.value ? ask("editor.others", {}, { signal }) : [];
  });
  /** @param {DraftChoice} choice */
  const option = ({ key, title, time }) =>
    html`<option .value=${key}>${title} (${new Date(time).toLocaleString()})</option>`;
  const title = () => draft.value?.settings.title || "Untitled";
  draw({ drafts: () => [html`<option value="">${title()}</option>`, others.value.map(option)] });
  const list = byId("drafts", HTMLSelectElement);
  list.onchange = async () => {
    await app.perform(() => showOpened(ask("editor.open", { key: list.value })));
    list.selectedIndex = 0;
    store.refresh();
  };

  async function deleteDraft() {
    if (await inquire(`Delete the draft “${title()}” for good?`, "Delete")) {
      await showOpened(ask("editor.delete"));
    }
  }
  function generate() {
    const args = { difficulty: app.difficulty.value };
    return showOpened(app.generate((options) => ask("editor.generate", args, options)));
  }
  app.onClicks(
    { "draft-new": () => showOpened(ask("editor.start")), "draft-delete": deleteDraft },
    editor.refusalAt("board"),
  );
  app.onClicks({ "draft-generate": generate }, editor.refusalAt("panel"));
}

/**
 * Undoing, shifting, trying, saving and sharing.
 * @param {Editor} editor
 * @param {() => Promise<void>} requireSettings
 */
function mountActions(editor, requireSettings) {
  const { app, draft } = editor;
  const { ask } = app;

  async function playTest() {
    await requireSettings();
    await app.navigation.toPlay(ask("editor.play_test").then((draft) => editor.show(draft)));
  }
  app.onClicks(
    { "editor-undo": editor.undo, "editor-redo": editor.redo, "draft-play": playTest },
    editor.refusalAt("board"),
  );
  for (const way of /** @type {const} */ (["left", "up", "down", "right"])) {
    const shift = async () => editor.show(await ask("editor.shift", { way }), "panel");
    app.onClicks({ [`shift-${way}`]: shift }, editor.refusalAt("panel"));
  }
  assign({
    "editor-undo": () => enabled(draft.value?.canUndo),
    "editor-redo": () => enabled(draft.value?.canRedo),
  });

  async function save() {
    await requireSettings();
    const earlier = await ask("editor.save");
    const question = `Replace the earlier “${earlier?.title}” under My levels? Cancel keeps both.`;
    if (earlier && (await inquire(question, "Replace"))) {
      await ask("library.delete_level", { record: earlier.record });
    }
    editor.tell("panel", await app.onceSaved("Saved under My levels.", "It is not saved yet."));
  }
  async function downloadFile() {
    const file = await ask("editor.file");
    download(draft.value?.settings.title ?? "", ".txt", [file]);
  }
  async function checkedLink() {
    await requireSettings();
    const warning = await ask("editor.warning");
    if (warning && !(await inquire(`${warning} Share it anyway?`, "Share"))) {
      throw new DOMException("The author thought better of it.", "AbortError");
    }
    return ask("editor.link");
  }
  async function share() {
    // The copying begins within the click, as Safari demands.
    editor.tell("panel", await copyLink(checkedLink(), "draft-link"));
  }
  async function copyXsb() {
    const xsb = requireSettings().then(() => ask("editor.xsb"));
    editor.tell("panel", await copy(xsb, "draft-link"));
  }
  app.onClicks(
    {
      "draft-save": save,
      "draft-download": downloadFile,
      "draft-share": share,
      "draft-xsb": copyXsb,
    },
    editor.refusalAt("panel"),
  );
  // What was copied is of the draft as it was.
  editor.revision.subscribe(() => {
    byId("draft-link").hidden = true;
  });
}
