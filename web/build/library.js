// Runs library.py in Pyodide, with the project's folder mounted.

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", process.cwd());
await pyodide.runPythonAsync(`
import sys
at_boot = set(sys.modules)
sys.dont_write_bytecode = True
sys.path.append("/project/web/build")
import library
await library.build(at_boot)
`);
