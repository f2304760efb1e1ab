// Starts Pyodide from the packed parts, then passes requests to game.bridge.

/** @type {any} */
let bridge;

/** The requests being answered, each waiting for its next slice. @type {Set<number>} */
const running = new Set();

// A message to oneself lets other messages in between slices, without a timer's delay.
const turns = new MessageChannel();
turns.port1.onmessage = ({ data: ticket }) => guarded(() => advance(ticket));

self.onmessage = ({ data }) =>
  guarded(async () => {
    if (data.parts) {
      await boot(data.parts);
    } else if (data.name) {
      postMessage({ begun: data.ticket });
      bridge.start(data.ticket, data.name, data.json, data.source);
      running.add(data.ticket);
      advance(data.ticket);
    } else if (data.cancel) {
      running.delete(data.cancel);
      bridge.cancel(data.cancel);
      postMessage({ cancelled: data.cancel });
    } else {
      postMessage({ alive: true });
    }
  });

/** Reports any failure, so that the page never waits in vain. @param {() => unknown} work */
async function guarded(work) {
  try {
    await work();
  } catch (error) {
    console.error(error);
    postMessage({ crash: String(error).trim().split("\n").at(-1) }); // a traceback's last line
  }
}

/** @param {number} ticket */
function advance(ticket) {
  if (!running.has(ticket)) return;
  const slice = bridge.advance(ticket);
  const [json, output] = slice.toJs({ create_pyproxies: false });
  slice.destroy();
  postMessage({ ticket, json, output }, { transfer: [output.buffer] });
  if (json.startsWith('{"progress"')) turns.port2.postMessage(ticket);
  else running.delete(ticket);
}

/** @param {Error} error */
function reportDamage(error) {
  postMessage({ crash: `its runtime is damaged, or cannot run in this browser (${error})` });
}

/** A part of the runtime, as if it were arriving from a server. @param {string} packed gzip in base64 @param {string} type */
function inflate(packed, type) {
  const inflater = new DecompressionStream("gzip");
  const writer = inflater.writable.getWriter();
  Promise.all([writer.write(Uint8Array.fromBase64(packed)), writer.close()]).catch(reportDamage);
  return new Response(inflater.readable, { headers: { "content-type": type } });
}

/** @param {string} packed */
async function importPacked(packed) {
  return import(URL.createObjectURL(await inflate(packed, "text/javascript").blob()));
}

/** @param {import("./client.js").Parts} parts */
async function boot(parts) {
  const [loader, glue] = await Promise.all([parts.loader, parts.glue].map(importPacked));
  // Pyodide fetches two files. Answering from memory keeps the worker off the network altogether.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? inflate(parts.wasm, "application/wasm")
      : inflate(parts.core, "application/zip");
  // Pyodide only warns when its wasm fails to start, and then waits for ever.
  console.warn = (warning) => {
    if (warning instanceof Error) reportDamage(warning);
  };
  const pyodide = await loader.loadPyodide({
    indexURL: "packed:/",
    lockFileContents: parts.lock,
    createPyodideModule: glue.default,
  });
  pyodide.pyimport("game.bridge.play");
  bridge = pyodide.pyimport("game.bridge");
  postMessage({ ready: true });

  // The rest of the standard library, which only a rare lazy import needs.
  pyodide.FS.writeFile("/lib/spare.zip", await inflate(parts.spare, "application/zip").bytes());
  pyodide.runPython("import sys; sys.path.append('/lib/spare.zip')");
}
