// The Editor view: the level's settings and text, its faults, and what can be done with it.

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { html } from "lit-html";
import { shortcutOf } from "../board/keys.js";
import { sample } from "../board/legend.js";
import { assign, byId, draw, enabled, inquire, reveal, selectLine } from "../dom.js";
import { copy, download, onFilePicked } from "../files.js";
import { copyLink } from "../links.js";
import { kept } from "../storage/tab.js";
import { fleeting, Task } from "../tasks.js";
import { mountPainting } from "./painting.js";

const SETTINGS = /** @type {const} */ (["title", "rows", "cols", "strength"]);
const TOOLS = { wall: "#", target: "+", box: "@", food: "a", player: "=", erase: "." };

/** @param {import("../app.js").App} app */
export function mountEditor(app) {
  const { ask, drawn, store } = app;
  const text = byId("draft-text", HTMLTextAreaElement);
  const key = kept("draft", "");
  const draft = computed(() => drawn.value?.draft);
  /** What stands in the fields that Python has not taken, and why not. @type {import("@preact/signals-core").Signal<Record<string, {value: string, refusal?: string} | undefined>>} */
  const pending = signal({});
  const checked = signal({ text: "", fault: "" });
  const others = signal(/** @type {DraftChoice[]} */ ([]));
  const fault = fleeting(drawn, "");
  const remark = fleeting(
    computed(() => [drawn.value, pending.value, store.trouble.value]),
    "",
  );
  const search = new Task();
  const tell = (/** @type {string} */ words) => (remark.value = words);
  const show = async (/** @type {Promise<Drawn>} */ asked) => (drawn.value = await asked);
  /** @param {string} field @param {{value: string, refusal?: string}} [entry] */
  const hold = (field, entry) => (pending.value = { ...pending.value, [field]: entry });
  const refusal = () => Object.values(pending.value).find((it) => it?.refusal)?.refusal;

  for (const [tool, symbol] of Object.entries(TOOLS))
    draw({ [`${tool}-picture`]: () => drawn.value && sample(symbol) });

  // The draft opens with the view, and again in a new worker.
  const isWanted = computed(() => app.view.value === "editor" || drawn.value !== undefined);
  effect(() => {
    if (app.engine.workers.value && isWanted.value)
      untracked(() =>
        app.attempt(() => show(ask("editor.open", { key: drawn.value?.key ?? key.value }))),
      );
  });
  effect(() => {
    if (!drawn.value) return;
    key.value = drawn.value.key;
    search.cancel();
    byId("draft-link").hidden = true;
  });
  // What was typed belongs to its draft. What was typed while the first one loads belongs to that.
  effect(() => (draft.value ? () => (pending.value = {}) : undefined));

  for (const setting of SETTINGS) {
    const field = byId(`draft-${setting}`, HTMLInputElement);
    field.oninput = () => {
      hold(setting, { value: field.value });
      if (setting === "title") submit(); // half a number would crop the board
    };
    const submit = () => {
      const { value } = field;
      const take = async () => {
        await show(ask("editor.configure", { setting, value }));
        if (pending.value[setting]?.value === value) hold(setting);
      };
      app.attempt(take, (refusal) => field.value === value && hold(setting, { value, refusal }));
    };
    field.onchange = submit;
    // The field's own undo would put the number back, but not what was cropped.
    field.onkeydown = (event) => {
      if (shortcutOf(event) !== "ctrl+z" || pending.value[setting]) return;
      event.preventDefault();
      byId("editor-undo").click();
    };
    assign({
      [field.id]: () => ({
        value: pending.value[setting]?.value ?? drawn.value?.settings[setting] ?? "",
      }),
    });
  }
  text.oninput = () => {
    hold("text", { value: text.value });
    app.attempt(() => show(ask("editor.type_text", { text: text.value })));
  };
  const typed = () => pending.value.text?.value ?? (drawn.value?.typed || undefined);

  const revision = computed(() => drawn.value?.revision);
  app.follow(checked, async (signal) => {
    if (!revision.value) return checked.peek();
    // On a large board the check is slow enough to wait for a pause in the painting.
    await new Promise((resolve) =>
      setTimeout(resolve, (drawn.peek()?.scene.terrain.length ?? 0) / 50),
    );
    return ask("editor.check", {}, { signal });
  });
  app.follow(others, (signal) => {
    store.revision.value;
    return draft.value ? ask("editor.others", {}, { signal }) : [];
  });

  /** @type {import("../files.js").Opener} */
  app.openers.editor = async (source, _, encoding) =>
    (await show(ask("editor.open_file", { source, encoding }))).encoding;
  onFilePicked(app, "draft-file", app.openers.editor);
  const drafts = byId("drafts", HTMLSelectElement);
  drafts.onchange = async () => {
    await app.attempt(() => show(ask("editor.open", { key: drafts.value })));
    drafts.selectedIndex = 0;
    store.refresh();
  };

  /** A refused setting, like a fault, keeps the draft from being used. @param {() => Promise<unknown>} action */
  const ifSound = (action) => async () => {
    await ask("editor.file"); // so that a setting which was just changed has had its answer
    await (refusal() ? tell(`Mend this first. ${refusal()}`) : action());
  };
  async function save() {
    const record = await ask("editor.save");
    const question = `Replace the earlier “${drawn.value?.settings.title}” under My levels? Cancel keeps both.`;
    if (record && (await inquire(question, "Replace")))
      await ask("library.delete_level", { record });
    tell(await app.onceSaved("Saved under My levels.", "It is not saved yet."));
  }
  /** @param {Promise<Drawn>} asked */
  const settleText = (asked) => show(asked).then(() => hold("text"));
  const [undo, redo] = [() => show(ask("editor.undo")), () => show(ask("editor.redo"))];
  app.onClicks(
    {
      "editor-undo": undo,
      "editor-redo": redo,
      "draft-new": () => show(ask("editor.start")),
      "draft-generate": () =>
        show(
          app.make((options) =>
            ask("editor.generate", { difficulty: app.difficulty.value }, options),
          ),
        ),
      "draft-delete": async () =>
        (await inquire(`Delete the draft “${drawn.value?.settings.title}” for good?`, "Delete")) &&
        show(ask("editor.delete")),
      "draft-revert": () => settleText(ask("editor.type_text", { text: "" })),
      "draft-solve": ifSound(async () => {
        const onProgress = (/** @type {Searched} */ { said }) => tell(said);
        tell(await search.run((signal) => ask("editor.solve", {}, { signal, onProgress })));
      }),
      "draft-solve-cancel": () => {
        search.cancel();
        tell("Cancelled.");
      },
      "draft-play": ifSound(() => app.play(show(ask("editor.play_test")))),
      "draft-save": ifSound(save),
      "draft-download": async () =>
        download(drawn.value?.settings.title ?? "", ".txt", [await ask("editor.file")]),
      "draft-share": ifSound(async () =>
        tell(await copyLink(await ask("editor.link"), "draft-link")),
      ),
      "draft-xsb": ifSound(async () => tell(await copy(await ask("editor.xsb"), "draft-link"))),
    },
    tell,
  );
  app.onClicks({ "draft-apply": () => settleText(ask("editor.apply_text")) }, (refusal, line) => {
    fault.value = refusal;
    tell(`Not applied. ${refusal}`);
    if (line) selectLine(text, line);
  });

  const faultShown = () => fault.value || checked.value.fault;
  const remarkShown = computed(() => remark.value || refusal() || drawn.value?.remark);
  draw({
    "draft-fault": () => faultShown() || (checked.value.text && "No faults."),
    "editor-remark": () => remarkShown.value,
    drafts: () => [
      html`<option value="">${drawn.value?.settings.title || "Untitled"}</option>`,
      others.value.map(
        ({ key, title, time }) =>
          html`<option .value=${key}>${title} (${new Date(time).toLocaleString()})</option>`,
      ),
    ],
  });
  assign({
    "draft-fault": () => ({ className: faultShown() ? "fault" : "fine" }),
    "draft-text": () => ({ value: typed() ?? checked.value.text }),
    "editor-undo": () => enabled(drawn.value?.canUndo),
    "editor-redo": () => enabled(drawn.value?.canRedo),
  });
  reveal({ unapplied: () => typed() !== undefined, "draft-solve-cancel": () => search.isRunning });
  mountPainting(app, { undo, redo, onRefusal: (refusal) => (fault.value = refusal) });
}
