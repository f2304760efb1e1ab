// Runs library.py in Pyodide, with the project's folder mounted.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

/** The names of the modules that the worker's Python has imported once it has started. */
async function modulesAtStart() {
  const customization = readFileSync("web/engine/sitecustomize.py");
  const likeTheWorker = await loadPyodide({
    async fsInit(files, { sitePackages }) {
      files.writeFile(`${sitePackages}/sitecustomize.py`, customization);
    },
  });
  return likeTheWorker.runPython("import sys; [*sys.modules]");
}

const atStart = await modulesAtStart();
// Bytecode keeps its line numbers but not its columns, which would make it a sixth larger.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/project", process.cwd());
pyodide.globals.set("at_start", pyodide.toPy(atStart.toJs()));
const build = `
import sys
sys.dont_write_bytecode = True
sys.path += ["/project/web/build", "/project/web/engine", "/project"]
import library
await library.build(set(at_start))
`;
await pyodide.runPythonAsync(build).catch((error) => {
  // Left to Node, the traceback would follow all of Pyodide's script, which is one line.
  console.error(error.message);
  process.exit(1);
});
