/** Runs bytecode.py in stock Pyodide. Usage: node run.js SOLVER_FOLDER OUTPUT_FOLDER */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [solver, output] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/source/solver", solver);
pyodide.mountNodeFS("/output", output);
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
