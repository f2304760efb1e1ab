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
      postMessage({ ready: true });
    } else if (data.name) {
      const source = data.source?.toWellFormed?.() ?? data.source;
      bridge.start(data.ticket, data.name, data.json, source);
      running.add(data.ticket);
      advance(data.ticket);
    } else if (data.cancel) {
      running.delete(data.cancel);
      bridge.cancel(data.cancel);
    } else {
      postMessage({ alive: true });
    }
  });

/** Reports any failure, so that the page never waits in vain. @param {() => unknown} work */
async function guarded(work) {
  try {
    await work();
  } catch (error) {
    postMessage({ crash: String(error) });
  }
}

/** @param {number} ticket */
function advance(ticket) {
  if (!running.has(ticket)) return;
  const slice = bridge.advance(ticket);
  const [json, output] = slice.toJs({ create_pyproxies: false });
  slice.destroy();
  postMessage({ ticket, json, output: output.length ? new Blob([output]) : null });
  if (json.startsWith('{"progress"')) turns.port2.postMessage(ticket);
  else running.delete(ticket);
}

/** @param {string} packed gzip in base64 @param {string} type @returns {Promise<Blob>} */
async function inflate(packed, type) {
  const gzip = await (await fetch(`data:;base64,${packed}`)).blob();
  const stream = gzip.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "content-type": type } }).blob();
}

/** @param {import("./client.js").Parts} parts */
async function boot(parts) {
  const [wasm, library, glue, loader] = (
    await Promise.all([
      inflate(parts.wasm, "application/wasm"),
      inflate(parts.library, "application/zip"),
      inflate(parts.glue, "text/javascript"),
      inflate(parts.loader, "text/javascript"),
    ]).catch(() => Promise.reject("the packed runtime is damaged"))
  ).map((blob) => URL.createObjectURL(blob));

  // Pyodide only warns when its wasm fails to start, and then waits for ever.
  console.warn = (warning) => {
    if (warning instanceof Error) postMessage({ crash: String(warning) });
  };
  const pyodide = await (await import(loader)).loadPyodide({
    indexURL: `${wasm}#`, // the file name that Pyodide appends becomes a fragment
    stdLibURL: library,
    lockFileContents: parts.lock,
    createPyodideModule: (await import(glue)).default,
  });
  pyodide.pyimport("game.bridge.play");
  bridge = pyodide.pyimport("game.bridge");
}
