/** Runs bytecode.py in Pyodide. Usage: node run.js LIBRARY_ZIP SOLVER_FOLDER OUTPUT_FOLDER */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Node would print the line that threw, and Pyodide's one line is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [stdLibURL, solver, output] = process.argv.slice(2);
const pyodide = await loadPyodide({
  stdLibURL,
  env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
});
pyodide.mountNodeFS("/source/solver", solver);
pyodide.mountNodeFS("/output", output);
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
