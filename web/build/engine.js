// Packs Pyodide, the game and the worker into dist/engine.js. It is one classic script because
// that is all that a page on file:// may load.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { loadPyodide } from "pyodide";

const RUNTIME = "node_modules/pyodide";

const pyodide = await loadPyodide();
pyodide.runPython(readFileSync("web/build/library.py", "utf8"));

/** Copies a folder's wheels into Pyodide. @param {string} folder */
function mount(folder) {
  return readdirSync(folder).map((name) => {
    pyodide.FS.writeFile(`/tmp/${name}`, readFileSync(`${folder}/${name}`));
    return `/tmp/${name}`;
  });
}

const wheels = [...mount(".build/wheels"), ...mount(".build/game")];
const installer = wheels.find((wheel) => wheel.includes("micropip")) ?? "";
pyodide.unpackArchive(pyodide.FS.readFile(installer), "wheel", { extractDir: "/tmp/micropip" });
pyodide.runPython("import sys; sys.path.append('/tmp/micropip')");
const others = wheels.filter((wheel) => wheel !== installer).map((wheel) => `emfs:${wheel}`);
await pyodide.pyimport("micropip").install.callKwargs(pyodide.toPy(others), { deps: false });

pyodide.runPython("write_libraries('/tmp/core.zip', '/tmp/spare.zip')");
writeFileSync(".build/first-sight.json", pyodide.runPython("first_sight()"));

/** @param {Uint8Array} bytes */
const pack = (bytes) => gzipSync(bytes, { level: 9 }).toString("base64");

const worker = buildSync({
  entryPoints: ["web/engine/worker.js"],
  bundle: true,
  minify: true,
  format: "esm",
  write: false,
});
const { info } = JSON.parse(readFileSync(`${RUNTIME}/pyodide-lock.json`, "utf8"));
const parts = {
  worker: worker.outputFiles[0].text,
  lock: { info, packages: {} },
  loader: pack(readFileSync(`${RUNTIME}/pyodide.mjs`)),
  glue: pack(readFileSync(`${RUNTIME}/pyodide.asm.mjs`)),
  wasm: pack(readFileSync(`${RUNTIME}/pyodide.asm.wasm`)),
  core: pack(pyodide.FS.readFile("/tmp/core.zip")),
  spare: pack(pyodide.FS.readFile("/tmp/spare.zip")),
};
const credit = "/*! Holds Pyodide (MPL-2.0), CPython (PSF-2.0) and chardet (0BSD). */";
mkdirSync("dist", { recursive: true });
writeFileSync("dist/engine.js", `${credit}\nself.snackobanEngine = ${JSON.stringify(parts)};\n`);
