// Files coming in, by picker or by dropping, and going out, as downloads and copies.

import { attempt } from "./actions.js";
import { byId } from "./dom.js";
import { notifyInPassing } from "./notices.js";

// One byte past Python's limit is enough for it to refuse the file.
const MOST_BYTES = 64 * 1024 * 1024 + 1;

/** @typedef {(bytes: Uint8Array, name: string) => unknown} FileHandler */

/** @param {FileList | null | undefined} files @param {FileHandler} handle */
async function readEach(files, handle) {
  for (const file of [...(files ?? [])]) {
    const buffer = await file
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .catch(() => void notifyInPassing(`${file.name} could not be read as a file.`));
    if (buffer) await attempt(() => handle(new Uint8Array(buffer), file.name));
  }
}

/** @param {string} id of a file input @param {FileHandler} handle */
export function onFilePicked(id, handle) {
  const input = byId(id, HTMLInputElement);
  input.onchange = () =>
    readEach(input.files, handle).finally(() => {
      input.value = ""; // so that the same file can be picked again
    });
}

/** @param {HTMLElement} zone @param {FileHandler} handle */
export function onFileDropped(zone, handle) {
  zone.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  zone.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    readEach(event.dataTransfer.files, handle);
  });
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
  const field = byId(fieldId, HTMLInputElement);
  field.value = text;
  field.hidden = false;
  field.select();
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    return "Copy it from the field.";
  }
}
