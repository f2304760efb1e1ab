// Bundles the page into dist/. The script is a classic one, since file:// blocks modules.

import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

buildSync({
  entryPoints: { app: "web/main.js", style: "web/styles/index.css" },
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "iife",
  loader: { ".txt": "text" },
  define: { FIRST_SIGHT: readFileSync(".build/first-sight.json", "utf8") },
  logLevel: "warning",
});
writeFileSync("dist/index.html", readFileSync("index.html", "utf8").replaceAll('"dist/', '"'));
