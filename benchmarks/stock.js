/** Boots Pyodide as it comes, with nothing in it, and reports how long that took. */

const started = performance.now();
const { loadPyodide } = await import(new URL("pyodide.mjs", import.meta.url).href);
await loadPyodide();
postMessage(performance.now() - started);

export {};
