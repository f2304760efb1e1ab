// Files coming in, by picker or by dropping, and going out, as downloads and copies.

import { html } from "lit-html";
import { byId } from "./dom.js";
import { isEngineReady } from "./engine/status.js";

// One byte past Python's largest limit is enough for it to refuse the file.
const MOST_BYTES = 256 * 1024 * 1024 + 1;

/** @typedef {import("./app.js").App} App */
/**
 * What a view does with a file's bytes.
 * @callback Opener
 * @param {Uint8Array} bytes
 * @param {string} name
 * @param {string} encoding empty for the likeliest
 * @returns {Promise<{encoding: string, holder?: import("./notices.js").Scope}>} the encoding that
 *   was used, unless the file was Unicode, and the state that now holds the file's content
 */

/**
 * Opens pasted text as if it were a file.
 * @param {App} app
 * @param {string} text
 * @param {Opener} open
 */
export function openText(app, text, open) {
  app.notices.drop(isAboutFile);
  return read(app, new File([text], ""), open);
}

/**
 * Reads a file and hands it to `open`. A file of progress is imported instead, in any view.
 * @param {App} app
 * @param {File} file
 * @param {Opener} open
 */
async function read(app, file, open) {
  let buffer;
  try {
    buffer = await file.slice(0, MOST_BYTES).arrayBuffer();
  } catch {
    app.notices.mention(`${file.name} could not be read.`);
    return;
  }
  const bytes = new Uint8Array(buffer);
  if (await app.ask("progress.recognise", { source: bytes.slice(0, 200) })) {
    return importProgress(app, bytes);
  }

  /**
   * Opens it, says how it was read, and offers another way. The offer ends once the file's content
   * has been changed or replaced, since reading it again would overwrite the newer text.
   * @param {string} wanted
   */
  async function openAs(wanted) {
    const { encoding, holder } = await open(bytes, file.name, wanted);
    if (!encoding) return;
    /** @param {Event & {target: HTMLSelectElement}} event */
    const choose = ({ target }) => app.perform(() => openAs(target.value));
    const { encodings } = FIRST_SIGHT;
    const options = Object.entries(encodings).map(
      ([key, label]) => html`<option value=${key}>${label}</option>`,
    );
    app.notices.show({
      text: `${file.name} is not Unicode. It was read as ${encodings[encoding] ?? encoding}.`,
      control: html`<select aria-label="Encoding" @change=${choose}>
        <option hidden>Read as…</option>${options}</select>`,
      isAboutFile: true,
      scope: holder,
    });
  }
  await openAs("");
}

/** @param {import("./notices.js").Notice} notice */
const isAboutFile = (notice) => notice.isAboutFile;

/**
 * @param {App} app
 * @param {Uint8Array} source
 */
export async function importProgress(app, source) {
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
  const file = isEngineReady() ? app.ask("progress.export") : app.store.dump();
  download("snackoban progress", ".json", [await file]);
}

/**
 * @param {App} app
 * @param {FileList | null | undefined} files
 * @param {Opener} open
 */
function openEach(app, files, open) {
  app.notices.drop(isAboutFile);
  for (const file of files ?? []) {
    app.filesOpened = app.filesOpened.then(() => app.perform(() => read(app, file, open)));
  }
  return app.filesOpened;
}

/**
 * @param {App} app
 * @param {string} id of a file input
 * @param {Opener} open
 */
export function onFilePicked(app, id, open) {
  const input = byId(id, HTMLInputElement);
  input.onchange = async () => {
    await openEach(app, input.files, open);
    input.value = ""; // so that the same file can be picked again
  };
}

/**
 * Opens the files that are dropped on a zone. Where zones nest, the innermost takes them.
 * @param {App} app
 * @param {EventTarget & GlobalEventHandlers} zone
 * @param {Opener} open
 */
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

/**
 * @param {string} title any text
 * @param {string} ending
 * @param {BlobPart[]} content
 */
export function download(title, ending, content) {
  const words = title.match(/[\p{L}\p{N}]+/gu) ?? ["snackoban"];
  const link = document.createElement("a");
  link.download = [...words.join("-")].slice(0, 60).join("") + ending;
  link.href = URL.createObjectURL(new Blob(content, { type: "text/plain;charset=utf-8" }));
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

/**
 * Copies text. The element then shows it, selected if the browser keeps the clipboard closed.
 * Call it at once in a tap's handler, even if the text is still to come: WebKit opens the clipboard
 * only then.
 * @param {string | Promise<string>} text
 * @param {string} elementId a text area to fill, or any other element that has the text already
 * @returns {Promise<string>} what to tell the user
 */
export async function copy(text, elementId) {
  const copying = toClipboard(Promise.resolve(text)).then(
    () => true,
    () => false,
  );
  const element = byId(elementId);
  const words = await text;
  element.hidden = false;
  if (element instanceof HTMLTextAreaElement) {
    element.value = words;
    element.select();
  } else if (!(await copying)) {
    getSelection()?.selectAllChildren(element);
  }
  return (await copying) ? "Copied." : "Copy the selected text.";
}

/** @param {Promise<string>} text */
async function toClipboard(text) {
  // Firefox has had ClipboardItem only since version 127.
  if (!globalThis.ClipboardItem) return navigator.clipboard.writeText(await text);
  const blob = text.then((words) => new Blob([words], { type: "text/plain" }));
  blob.catch(() => {}); // the caller reports a refusal
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}
