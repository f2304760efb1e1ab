// Starts Pyodide in the worker, from the parts that the page's Loader sends.

import { loadPyodide } from "pyodide";
// @ts-expect-error: it has no types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { XzReadableStream } from "xz-decompress";

/**
 * Gives Pyodide, and `partFor`: if an error from Python only says that a part has not come, a
 * promise of that part.
 */
export async function boot() {
  // Pyodide fetches two files. Each part is put to work while the next arrives.
  const [wasm, zip] = [new TransformStream(), new TransformStream()];
  const first = pipe("wasm", wasm.writable)
    .then(() => pipe("python", zip.writable))
    .then(() => bytesOf("first"));
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm.readable, { headers: { "content-type": "application/wasm" } })
      : new Response(zip.readable);
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await new Promise((resolve, reject) => {
    first.catch(reject);
    // Pyodide only warns when its wasm fails to start, and then waits for ever.
    console.warn = (warning) =>
      warning instanceof Error &&
      reject(`its WebAssembly is damaged, or too new for this browser (${warning})`);
    const options = { indexURL: "packed:/", lockFileContents: PYODIDE_LOCK, createPyodideModule };
    loadPyodide(options).then(resolve, reject);
  });
  pyodide.FS.writeFile("/lib/first.zip", await first);
  pyodide.pyimport("parts").install();

  /** @type {Record<string, Promise<void>>} */
  const installs = {};
  /** @param {string} name @param {string} [fault] @returns {Promise<void>} */
  const install = (name, fault) =>
    bytesOf(name, fault).then(
      (bytes) => pyodide.FS.writeFile(`/lib/${name}.zip`, bytes),
      (error) => install(name, String(error)),
    );
  /** @param {unknown} error */
  function partFor(error) {
    const name = String(error).match(/^parts\.PartAwaited: (\w+)$/m)?.[1];
    if (!name) return;
    installs[name] ??= install(name);
    return installs[name];
  }
  return { pyodide, partFor };
}

/** @param {string} name @param {string} [fault] */
async function bytesOf(name, fault) {
  const { readable, writable } = new TransformStream();
  const piped = pipe(name, writable, fault);
  const [, buffer] = await Promise.all([piped, new Response(readable).arrayBuffer()]);
  return new Uint8Array(buffer);
}

/**
 * Unpacks a part as it comes. Safari cannot transfer a stream, so a port carries it.
 * @param {string} name @param {WritableStream} to @param {string} [fault] what was wrong last time
 */
async function pipe(name, to, fault) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ want: name, fault }, { transfer: [port2] });
  const stream = new ReadableStream({
    start(queue) {
      port1.onmessage = ({ data: { value, error } }) => {
        if (error) queue.error(error);
        else if (value) queue.enqueue(value.base64 ? decode(value.base64) : value);
        else queue.close();
      };
    },
  });
  const reader = stream.getReader();
  const { packing } = (await reader.read()).value;
  reader.releaseLock();
  /** @type {ReadableStream} */
  let bytes = stream;
  if (packing === "xz") bytes = new XzReadableStream(stream);
  if (packing === "gzip") bytes = stream.pipeThrough(new DecompressionStream("gzip"));
  // Only this error is to be reported: a reader's own would have lost the cause.
  await bytes.pipeTo(to, { preventAbort: true }).catch((error) => {
    throw typeof error === "string" ? error : `the part "${name}" is damaged`;
  });
}

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
