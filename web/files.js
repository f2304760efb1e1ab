// Files coming in, by picker or by dropping, and going out, as downloads and copies.

import { html } from "lit-html";
import { byId } from "./dom.js";

// One byte past Python's largest limit is enough for it to refuse the file.
const MOST_BYTES = 256 * 1024 * 1024 + 1;

/**
 * @typedef {import("./app.js").App} App
 * @typedef {(bytes: Uint8Array, name: string, encoding: string) => Promise<string>} Opener
 *   gives the encoding that was used, unless the file was Unicode
 */

/** Progress is imported wherever it is given. @param {App} app @param {Blob} file @param {string} name @param {Opener} open */
export async function openFile(app, file, name, open) {
  const buffer = await file.slice(0, MOST_BYTES).arrayBuffer().catch(String);
  if (typeof buffer === "string") return app.notices.mention(`${name} could not be read.`);
  const bytes = new Uint8Array(buffer);
  if (await app.ask("progress.recognise", { source: bytes.slice(0, 200) }))
    return importProgress(app, bytes);
  /** @param {string} encoding */
  async function openAs(encoding) {
    const used = await open(bytes, name, encoding);
    if (!used) return;
    const encodings = Object.entries(FIRST_SIGHT.encodings);
    const change = (/** @type {any} */ event) => app.attempt(() => openAs(event.target.value));
    app.notices.tell(
      `${name} is not Unicode. It was read as ${FIRST_SIGHT.encodings[used] ?? used}.`,
      html`<select aria-label="Encoding" @change=${change}><option hidden>Read as…</option>
        ${encodings.map(([key, label]) => html`<option value=${key}>${label}</option>`)}</select>`,
    );
  }
  await openAs("");
}

/** @param {App} app @param {Uint8Array} source */
async function importProgress(app, source) {
  const what = await app.ask("progress.take", { source });
  const words = await app.onceSaved(
    `Imported ${what}`,
    "Your progress was read, but is not saved.",
  );
  app.store.refresh();
  app.notices.mention(words);
}

/** @param {App} app */
export async function exportProgress(app) {
  download("snackoban progress", ".json", [await app.ask("progress.export")]);
}

/** @param {App} app @param {FileList | null | undefined} files @param {Opener} open */
function openEach(app, files, open) {
  for (const file of files ?? [])
    app.filesOpened = app.filesOpened.then(() =>
      app.attempt(() => openFile(app, file, file.name, open)),
    );
  return app.filesOpened;
}

/** @param {App} app @param {string} id of a file input @param {Opener} open */
export function onFilePicked(app, id, open) {
  const input = byId(id, HTMLInputElement);
  input.onchange = async () => {
    await openEach(app, input.files, open);
    input.value = ""; // so that the same file can be picked again
  };
}

/** The innermost zone takes a file. @param {App} app @param {EventTarget & GlobalEventHandlers} zone @param {Opener} open */
export function onFileDropped(app, zone, open) {
  zone.ondragover = (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  zone.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    openEach(app, event.dataTransfer.files, open);
  };
}

/** @param {string} title any text @param {string} ending @param {BlobPart[]} content */
export function download(title, ending, content) {
  const words = title.match(/[\p{L}\p{N}]+/gu) ?? ["snackoban"];
  const link = document.createElement("a");
  link.download = [...words.join("-")].slice(0, 60).join("") + ending;
  link.href = URL.createObjectURL(new Blob(content, { type: "text/plain;charset=utf-8" }));
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

/**
 * Copies text, and shows it in a field for when the browser keeps the clipboard closed.
 * @param {string} text @param {string} fieldId @returns {Promise<string>} what to tell the user
 */
export async function copy(text, fieldId) {
  Object.assign(byId(fieldId, HTMLTextAreaElement), { value: text, hidden: false }).select();
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    return "Copy it from the field.";
  }
}
