// Passes requests to game.bridge.

import { boot } from "./boot.js";

/** @type {any} */
let bridge;
/** @type {(error: unknown) => Promise<void> | undefined} */
let partFor;

/** The requests being answered, each waiting for its next slice. @type {Map<number, any>} */
const running = new Map();

// A message to oneself lets other messages in between slices, without a timer's delay.
const turns = new MessageChannel();
turns.port1.onmessage = ({ data: ticket }) => guarded(() => advance(ticket));

self.onmessage = ({ data }) =>
  guarded(async () => {
    if (data.name) {
      await begin(data);
    } else if (data.cancel) {
      running.delete(data.cancel);
      bridge.cancel(data.cancel);
      postMessage({ cancelled: data.cancel });
    } else {
      postMessage({ alive: true });
    }
  });

guarded(async () => {
  const python = await boot();
  partFor = python.partFor;
  python.pyodide.pyimport("game.bridge.play");
  bridge = python.pyodide.pyimport("game.bridge");
  postMessage({ ready: true });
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

/** @param {{ticket: number, name: string, json: string, source: unknown}} request */
function begin(request) {
  postMessage({ begun: request.ticket });
  bridge.start(request.ticket, request.name, request.json, request.source);
  running.set(request.ticket, request);
  return advance(request.ticket);
}

/** @param {number} ticket @returns {Promise<void>} */
async function advance(ticket) {
  if (!running.has(ticket)) return;
  let slice;
  try {
    slice = bridge.advance(ticket);
  } catch (error) {
    // A request that lacks a part starts again once the part has come. Others go on meanwhile.
    await (partFor(error) ?? Promise.reject(error));
    return running.has(ticket) ? begin(running.get(ticket)) : undefined;
  }
  const [json, output] = slice.toJs({ create_pyproxies: false });
  slice.destroy();
  postMessage({ ticket, json, output }, { transfer: [output.buffer] });
  if (json.startsWith('{"progress"')) turns.port2.postMessage(ticket);
  else running.delete(ticket);
}
