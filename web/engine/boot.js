/**
 * Starting Pyodide, with `solver` and the word lists in it.
 *
 * Left to itself, Pyodide downloads its files one after another, shows no progress, and never
 * settles if one of them fails. So every download starts here, at once, and Pyodide is handed them.
 * @import { Download, Start } from "../types.js"
 */

import { Downloads, LoadFailure, nameOf } from "./downloads.js";

const SOLVER_ZIP = "/lib/solver.zip";
const EMPTY_WASM = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/**
 * @param {Start} start
 * @param {(share: number) => void} report
 */
export async function boot({ site, base, touchPoints, fresh }, report) {
  checkWasmIsAllowed();
  // Pyodide works round a crash on iPads, which it knows by a property that workers lack.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });

  const downloads = new Downloads(base, fresh ? "reload" : "default", report);
  const [pyodide, solver, ...indexes] = await Promise.all([
    startPyodide(site.runtime, downloads),
    downloads.bytes(site.runtime.solver),
    ...Object.values(site.lists).map((file) => downloads.bytes(file)),
  ]);
  pyodide.FS.writeFile(SOLVER_ZIP, solver, { canOwn: true });
  pyodide.pyimport("sys").path.insert(0, SOLVER_ZIP);
  const api = pyodide.pyimport("solver.api");
  for (const [n, name] of Object.keys(site.lists).entries()) {
    const buffer = pyodide.toPy(indexes[n]);
    const { error } = JSON.parse(api.load_list(name, buffer));
    buffer.destroy();
    if (error) throw new LoadFailure(error.message);
  }
  return {
    pyodide,
    /** @type {(request: string) => string} */
    handle: api.handle,
    /** @type {() => boolean} */
    prepareMore: api.prepare_more,
  };
}

function checkWasmIsAllowed() {
  try {
    new WebAssembly.Module(EMPTY_WASM);
  } catch {
    throw new LoadFailure(
      "This site’s Content Security Policy forbids WebAssembly. " +
        "Its owner must add 'wasm-unsafe-eval' to script-src.",
    );
  }
}

/**
 * @param {Start["site"]["runtime"]} runtime
 * @param {Downloads} downloads
 */
async function startPyodide(runtime, downloads) {
  const wasm = openWasm(runtime.wasm, downloads);
  const wasmArrived = wasm.then((response) => downloads.read(runtime.wasm, response.clone()));
  const stdlib = downloads.bytes(runtime.stdlib);
  // Running the glue defines a global, which saves Pyodide from looking for it under its own name.
  const scripts = Promise.all([downloads.module(runtime.loader), downloads.module(runtime.glue)]);

  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const stdLibURL = downloads.url(runtime.stdlib);
  globalThis.fetch = async (url) => (String(url) === stdLibURL ? new Response(await stdlib) : wasm);
  /** @type {Promise<never>} */
  const wasmRefused = new Promise((_, refuse) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const result = instantiateStreaming(source, imports);
      // A download that was cut off is the better reason, so it is waited for.
      const reason = `This browser could not run ${nameOf(runtime.wasm)}`;
      result.catch((error) =>
        wasmArrived.then(() => refuse(new LoadFailure(`${reason}: ${error.message}`)), refuse),
      );
      return result;
    };
  });

  const started = scripts.then(([loader]) => {
    /** @type {typeof import("pyodide").loadPyodide} */
    const loadPyodide = loader.loadPyodide;
    return loadPyodide({
      indexURL: new URL(".", stdLibURL).href,
      stdLibURL,
      lockFileContents: JSON.stringify(runtime.lock),
    });
  });
  try {
    const [pyodide] = await Promise.all([
      Promise.race([started, wasmRefused]),
      wasmArrived,
      stdlib,
    ]);
    return pyodide;
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * @param {Download} file
 * @param {Downloads} downloads
 */
async function openWasm(file, downloads) {
  const response = await downloads.open(file);
  const type = response.headers.get("Content-Type");
  if (type?.toLowerCase() !== "application/wasm") {
    throw new LoadFailure(
      `The server sends ${nameOf(file)} with the wrong MIME type (${type ?? "none"}). ` +
        "Its owner must serve .wasm files as application/wasm.",
    );
  }
  return response;
}
