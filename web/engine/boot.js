// Starts Pyodide in the worker: from the parts that the page sends, or from a snapshot.

import "./without-wasm-gc.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error: it has no types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { receive, receiveInto } from "./receiving.js";

/** @typedef {import("./snapshots.js").Snapshot} Snapshot */

const STANDARD_STREAMS = 3;
const PIECE_BYTES = 2 ** 21;

/** The ordinary start. Each part is put to work while the next arrives. */
export async function startFromParts() {
  const wasm = new TransformStream();
  const python = new TransformStream();
  const arrivals = receiveInto("wasm", wasm.writable)
    .then(() => receiveInto("python", python.writable))
    .then(() => receive("first"));
  const [pyodide, first] = await Promise.all([load(wasm.readable, python.readable), arrivals]);
  install(pyodide, "first", first);
  pyodide.pyimport("parts").install();
  return pyodide;
}

/**
 * Starts a Python of its own, imports the whole game, and copies its memory.
 * @returns {Promise<Snapshot>}
 */
export async function makeSnapshot() {
  const names = ["wasm", "python", "first", "game"];
  const [wasm, python, first, game] = await Promise.all(names.map((name) => receive(name)));
  const pyodide = await load(wasm, python, { _makeSnapshot: true });
  install(pyodide, "first", first);
  install(pyodide, "game", game);
  pyodide.runPython("import parts; parts.install(); parts.prepare_snapshot()");
  // After a restore, Python would still hold such a file's number, and it would be closed.
  const isFileOpen = pyodide.FS.streams.slice(STANDARD_STREAMS).some(Boolean);
  if (isFileOpen) throw new Error("importing the game leaves a file open");
  const memory = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
  const pieces = [];
  for (const [name, whole] of Object.entries({ memory, wasm, python, first, game })) {
    for (let at = 0; at < whole.length; at += PIECE_BYTES) {
      pieces.push({ name, bytes: whole.slice(at, at + PIECE_BYTES).buffer });
    }
  }
  return { pieces, checksum: checksumOf(pieces) };
}

/** @param {Snapshot} snapshot */
export async function startFromSnapshot({ pieces, checksum }) {
  // Python would run on with damaged memory, and might take the whole tab down.
  if (checksumOf(pieces) !== checksum) throw new Error("the snapshot is damaged");
  const memory = joined(pieces, "memory");
  const pyodide = await load(joined(pieces, "wasm"), joined(pieces, "python"), {
    _loadSnapshot: memory,
  });
  // Python's memory holds neither its files nor fresh random numbers.
  install(pyodide, "first", joined(pieces, "first"));
  install(pyodide, "game", joined(pieces, "game"));
  pyodide.pyimport("random").seed();
  release(memory.buffer); // Pyodide's settings would keep these 30 MB for good
  return pyodide;
}

/**
 * Puts the pieces of this name together, and empties them.
 * @param {Snapshot["pieces"]} pieces
 * @param {string} name
 */
function joined(pieces, name) {
  const buffers = pieces.filter((piece) => piece.name === name).map(({ bytes }) => bytes);
  const whole = new Uint8Array(buffers.reduce((sum, buffer) => sum + buffer.byteLength, 0));
  for (const [n, buffer] of buffers.entries()) {
    whole.set(new Uint8Array(buffer), n * PIECE_BYTES);
    release(buffer);
  }
  return whole;
}

/**
 * A simple checksum, since `crypto.subtle` would need HTTPS.
 * @param {Snapshot["pieces"]} pieces
 */
function checksumOf(pieces) {
  let sum = 0;
  for (const { bytes } of pieces) {
    const words = new Int32Array(bytes, 0, Math.floor(bytes.byteLength / 4));
    sum = (sum + bytes.byteLength) | 0;
    for (let i = 0; i < words.length; i++) {
      sum = (Math.imul(sum, 31) + words[i]) | 0;
    }
  }
  return sum;
}

/**
 * Empties a buffer, by handing its bytes to a copy that nobody keeps.
 * @param {ArrayBuffer} buffer
 */
function release(buffer) {
  structuredClone(buffer, { transfer: [buffer] });
}

/**
 * Puts a part where parts.py looks for it.
 * @param {Pyodide} pyodide
 * @param {string} name
 * @param {Uint8Array} zip
 */
export function install(pyodide, name, zip) {
  pyodide.FS.writeFile(`/lib/${name}.zip`, zip);
}

/**
 * @param {BodyInit} wasm
 * @param {BodyInit} python the modules that Pyodide starts with
 * @param {object} [options]
 * @returns {Promise<Pyodide>}
 */
function load(wasm, python, options) {
  // Pyodide can only fetch these two files, so they are given to it in answer.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "content-type": "application/wasm" } })
      : new Response(python);
  return new Promise((resolve, reject) => {
    // Pyodide only warns when its wasm fails to start, and then waits for ever.
    console.warn = (warning) => {
      if (warning instanceof Error) {
        reject(`its WebAssembly is damaged, or too new for this browser (${warning})`);
      }
    };
    const place = { indexURL: "packed:/", lockFileContents: PYODIDE_LOCK, createPyodideModule };
    loadPyodide({ ...place, ...options }).then(
      (pyodide) => resolve(/** @type {Pyodide} */ (pyodide)),
      reject,
    );
  });
}
