// Runs esbuild with the options on standard input, and prints the bundle and its sources.

import { json } from "node:stream/consumers";
import { buildSync } from "esbuild";

const options = /** @type {object} */ (await json(process.stdin));
const { outputFiles, metafile } = buildSync({ ...options, write: false, metafile: true });
console.log(JSON.stringify({ text: outputFiles[0].text, sources: Object.keys(metafile.inputs) }));
