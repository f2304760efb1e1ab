// Passes requests to game.bridge, a slice for each message.

import { boot } from "./boot.js";

guarded(async () => {
  const { pyodide, partFor } = await boot();
  const bridge = pyodide.pyimport("game.bridge.requests").Bridge();
  self.onmessage = ({ data: { cancel, ticket, name, json, source, found } }) =>
    guarded(async () => {
      if (cancel) return bridge.cancel(cancel);
      postMessage({ begun: true });
      try {
        if (name) bridge.start(ticket, name, json, source);
        const slice = bridge.advance(ticket, found);
        const [reply, output] = slice.toJs({ create_pyproxies: false });
        slice.destroy();
        postMessage({ ticket, json: reply, output }, { transfer: [output.buffer] });
      } catch (error) {
        // A request that lacks a part starts again once the part has come. Others go on meanwhile.
        const part = partFor(error);
        if (!part) throw error;
        postMessage({ parked: true });
        await part;
        postMessage({ arrived: true });
      }
    });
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
