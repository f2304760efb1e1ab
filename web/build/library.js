// Runs library.py in Pyodide, with the project's folder mounted.

import { loadPyodide } from "pyodide";

// Bytecode keeps its line numbers but not its columns, which would make it a sixth larger.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/project", process.cwd());
await pyodide.runPythonAsync(`
import sys
at_boot = set(sys.modules)
sys.dont_write_bytecode = True
sys.path += ["/project/web/build", "/project/web/engine", "/project"]
import library
await library.build(at_boot)
`);
