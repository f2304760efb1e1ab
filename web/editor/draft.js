// The draft being edited, its undo history, and its storage. Every draft is kept under its own
// id until it is deleted, so starting another discards nothing.

import { takingTurns } from "../actions.js";
import { ask, Refusal } from "../engine/client.js";
import { newId, openOrSetAside, read, writeOpen } from "../storage/store.js";

export const editing = {
  /** As it is stored. `typed` is text beside the board that is not yet applied. @type {import("../storage/records.js").Records["draft"]} */
  record: { id: "", title: "", draft: "", typed: "", time: 0 },
  /** @type {Drawn | undefined} */
  drawn: undefined,
  /** @type {string[]} */
  undone: [],
  /** @type {string[]} */
  earlier: [],
};

/** @type {(drawn: Drawn, isAnother: boolean) => void} */
let listener = () => {};
const inTurn = takingTurns();

/** @param {typeof listener} onChange */
export function onDraftChange(onChange) {
  listener = onChange;
}

/** Runs after the edits already asked for. @template T @param {(draft: string) => Promise<T>} work */
export function withDraft(work) {
  return inTurn(() => work(editing.drawn?.draft ?? ""));
}

/** The text and the board never both change, or applying the one would discard the other. */
export function requireNoTyping() {
  if (editing.record.typed)
    throw new Refusal({ message: "apply or discard the level text that you typed first." });
}

/**
 * @param {string} name a request that answers with the new draft
 * @param {(draft: string) => import("../engine/client.js").Arguments} args
 * @param {{recorded: boolean}} [gesture] shared by edits that one undo takes back together
 */
export function edit(name, args, gesture) {
  return withDraft(async (draft) => {
    const request = args(draft); // even if refused, since this empties a stroke's queue
    requireNoTyping();
    await change(draft, await ask(name, request), gesture);
  });
}

export function applyTyping() {
  return withDraft(async (draft) => {
    const source = editing.record.typed;
    if (!source) return;
    const drawn = await ask("editor.start", { source });
    if (editing.record.typed === source) editing.record.typed = "";
    await change(draft, drawn);
  });
}

/** @param {string} before @param {Drawn} drawn */
function change(before, drawn, gesture = { recorded: false }) {
  if (drawn.draft !== before && !gesture.recorded) {
    gesture.recorded = true;
    editing.earlier.push(before);
    editing.undone = [];
  }
  return show(drawn);
}

/** @param {"earlier" | "undone"} from @param {"earlier" | "undone"} to */
function travel(from, to) {
  return withDraft(async (present) => {
    requireNoTyping();
    const draft = editing[from].pop();
    if (draft === undefined) return;
    editing[to].push(present);
    await show(await ask("editor.show", { draft }));
  });
}

export const undo = () => travel("earlier", "undone");
export const redo = () => travel("undone", "earlier");

/** @param {string | Uint8Array} [source] an input file; without one, the draft is blank */
export function startDraft(source) {
  return withDraft(async () => begin(await ask("editor.start", { source })));
}

/** Opens a stored draft or, failing that, a blank one. @param {string} id */
export function openDraft(id) {
  return withDraft(async () => {
    if (editing.drawn && id === editing.record.id) return;
    const stored = id ? await read("draft", id) : undefined;
    const drawn =
      stored &&
      (await openOrSetAside("draft", id, () => ask("editor.show", { draft: stored.draft })));
    if (drawn) begin(drawn, stored);
    else begin(await ask("editor.start"));
  });
}

/** @param {Drawn} drawn */
function begin(drawn, record = { id: newId(), title: "", draft: "", typed: "", time: 0 }) {
  if (!editing.drawn) record.typed = editing.record.typed || record.typed; // typed while loading
  Object.assign(editing, { record, drawn, earlier: [], undone: [] });
  listener(drawn, true);
}

/** @param {Drawn} drawn */
async function show(drawn) {
  editing.drawn = drawn;
  const stored = storeDraft();
  listener(drawn, false);
  await stored;
}

export async function storeDraft() {
  const { record, drawn } = editing;
  if (!drawn) return;
  await writeOpen(
    "draft",
    Object.assign(record, { title: drawn.title, draft: drawn.draft, time: Date.now() }),
  );
}
