// The Editor view: the level's settings and text, its faults, and what can be done with it.

import { attempt, onClicks } from "../actions.js";
import { byId, enable } from "../dom.js";
import { ask } from "../engine/client.js";
import { download, onFilePicked } from "../files.js";
import { saveOwnLevel } from "../levels/own.js";
import { copyLink } from "../links.js";
import { sentence } from "../notices.js";
import { describeSearch, SECONDS } from "../play/advice.js";
import { game, inquire } from "../play/game.js";
import { playFile } from "../play/opening.js";
import { newestFirst, readAll, remove } from "../storage/store.js";
import { goTo, onEnter } from "../views.js";
import {
  applyTyping,
  edit,
  editing,
  onDraftChange,
  openDraft,
  redo,
  requireNoTyping,
  startDraft,
  storeDraft,
  undo,
  withDraft,
} from "./draft.js";
import { board, showFault } from "./painting.js";

const SETTINGS = /** @type {const} */ (["title", "rows", "cols", "strength"]);

const text = byId("draft-text", HTMLTextAreaElement);
const drafts = byId("drafts", HTMLSelectElement);
let search = new AbortController();
let checking = 0;
let settingRefusal = "";

/** @param {string} name */
const setting = (name) => byId(`draft-${name}`, HTMLInputElement);

/** @param {string} words */
function tell(words) {
  byId("editor-remark").textContent = words;
}

/** @returns {Promise<{text: string, fault: string | null}>} */
function check() {
  return withDraft((draft) => ask("editor.check", { draft }));
}

async function showCheck() {
  const checked = await check();
  if (text.value !== (editing.record.typed || checked.text))
    text.value = editing.record.typed || checked.text;
  byId("unapplied").hidden = !editing.record.typed;
  showFault(checked.fault && sentence(checked.fault));
}

/** Does something with the draft's input file, if that is sound. @param {(source: string) => Promise<unknown>} action */
const withFile = (action) => () =>
  attempt(async () => {
    const { text: source, fault } = await check(); // first, so that the edits under way are done
    requireNoTyping();
    if (settingRefusal) tell(`Mend this first. ${settingRefusal}`);
    else if (fault) tell(`Mend this first. ${sentence(fault)}`);
    else await action(source);
  }, tell);

async function listDrafts() {
  const others = newestFirst(await readAll("draft")).filter(({ id }) => id !== editing.record.id);
  const options = others.map(
    ({ id, title, time }) => new Option(`${title} (${new Date(time).toLocaleString()})`, id),
  );
  drafts.replaceChildren(
    new Option(editing.drawn?.title || "Untitled", editing.record.id),
    ...options,
  );
}

/** @param {Drawn} drawn */
function showSettings(drawn) {
  settingRefusal = "";
  const values = { ...drawn, ...drawn.scene };
  for (const name of SETTINGS) {
    if (setting(name).defaultValue !== String(values[name]) || !setting(name).matches(":focus")) {
      setting(name).value = setting(name).defaultValue = String(values[name]);
    }
  }
}

onDraftChange((drawn, isAnother) => {
  board.show(drawn.scene, !isAnother);
  showSettings(drawn);
  enable("editor-undo", editing.earlier.length > 0);
  enable("editor-redo", editing.undone.length > 0);
  search.abort();
  tell("");
  byId("draft-link").hidden = true;
  // On a large board the check is slow enough to wait for a pause in the painting.
  clearTimeout(checking);
  checking = setTimeout(showCheck, drawn.scene.terrain.length / 50);
  if (isAnother || drafts.options[0]?.text !== drawn.title) listDrafts();
});

for (const name of SETTINGS) {
  setting(name).onchange = () => {
    const settings = Object.fromEntries(SETTINGS.map((each) => [each, setting(each).value]));
    attempt(
      () => edit("editor.configure", (draft) => ({ draft, ...settings })),
      (refusal) => {
        settingRefusal = refusal;
        tell(refusal);
      },
    );
  };
}

text.oninput = () => {
  editing.record.typed = text.value;
  byId("unapplied").hidden = false;
  storeDraft();
};

function revertText() {
  editing.record.typed = "";
  if (editing.drawn) showSettings(editing.drawn);
  tell("");
  storeDraft();
  return showCheck();
}

/** @param {string} source */
async function solve(source) {
  search.abort();
  const mine = new AbortController();
  search = mine;
  byId("draft-solve-cancel").hidden = false;
  try {
    const { verdict, reason, lurd } = await ask(
      "editor.solve",
      { source, seconds: SECONDS },
      { signal: search.signal, onProgress: (progress) => tell(describeSearch(progress)) },
    );
    tell(verdict === "solved" ? `Yes, in ${lurd.length} moves: ${lurd}` : sentence(reason));
  } finally {
    if (search === mine) byId("draft-solve-cancel").hidden = true;
  }
}

async function openLatest() {
  if (!editing.drawn) await openDraft(newestFirst(await readAll("draft"))[0]?.id ?? "");
}

/** @param {string | Uint8Array} source an input file */
export async function openAsDraft(source) {
  await startDraft(source);
  await storeDraft();
}

onEnter("editor", openLatest);
onFilePicked("draft-file", openAsDraft);
drafts.onchange = () => openDraft(drafts.value);

onClicks({
  "editor-undo": undo,
  "editor-redo": redo,
  "draft-new": () => startDraft(),
  "draft-delete": async () => {
    if (!confirm(`Delete the draft “${editing.drawn?.title}” for good?`)) return;
    await withDraft(() => remove("draft", editing.record.id));
    await openDraft(newestFirst(await readAll("draft"))[0]?.id ?? "");
  },
  "draft-apply": () =>
    attempt(text.value ? applyTyping : revertText, (refusal) => tell(`Not applied. ${refusal}`)),
  "draft-revert": revertText,
  "draft-solve": withFile(solve),
  "draft-solve-cancel": () => {
    search.abort();
    tell("Cancelled.");
  },
  "draft-play": withFile(async (source) => {
    await storeDraft();
    await playFile(source, { origin: { draft: editing.record.id }, count: 0 });
  }),
  "draft-save": withFile(async (source) => {
    await saveOwnLevel(source);
    tell("Saved under My levels.");
  }),
  "draft-download": async () =>
    download(editing.drawn?.title ?? "", ".txt", [editing.record.typed || (await check()).text]),
  "draft-share": withFile(async (source) => tell(await copyLink(source, "draft-link"))),
  "edit-level": async () => {
    await openAsDraft(await inquire("share.level_file"));
    goTo("editor");
  },
  "back-to-editor": async () => {
    const origin = game.saved?.origin;
    if (origin && "draft" in origin) await openDraft(origin.draft);
    goTo("editor");
  },
});
