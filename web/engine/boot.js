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
  const [pyodide, solver, first] = await Promise.all([
    startPyodide(site.runtime, downloads),
    downloads.bytes(site.runtime.solver),
    downloads.bytes(site.data[site.first]),
  ]);
  pyodide.FS.writeFile(SOLVER_ZIP, solver, { canOwn: true });
  pyodide.pyimport("sys").path.insert(0, SOLVER_ZIP);
  const api = pyodide.pyimport("solver.jobs");
  api.expect(Object.keys(site.data));

  /**
   * @param {string} name
   * @param {Uint8Array} content
   */
  function supply(name, content) {
    const buffer = pyodide.toPy(content);
    api.supply(name, buffer);
    buffer.destroy();
  }
  supply(site.first, first);
  return {
    pyodide,
    supply,
    /** @type {(id: number, request: string) => string} */
    advance: api.advance,
    /** @type {(id: number) => void} */
    cancel: api.cancel,
    /** @type {(own: string) => void} */
    declare: api.declare,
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
  const [wasm, stdlib, loader] = await Promise.all([
    compile(runtime.wasm, downloads),
    downloads.bytes(runtime.stdlib),
    downloads.module(runtime.loader),
    // Running the glue defines a global, which saves Pyodide from looking for it by its own name.
    downloads.module(runtime.glue),
  ]);
  /** @type {typeof import("pyodide").loadPyodide} */
  const loadPyodide = loader.loadPyodide;
  const stdLibURL = downloads.url(runtime.stdlib);
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url) => new Response(String(url) === stdLibURL ? stdlib : null);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(wasm, imports);
        instance.catch(reject);
        return { module: wasm, instance: await instance };
      };
      loadPyodide({
        indexURL: new URL(".", stdLibURL).href,
        stdLibURL,
        lockFileContents: JSON.stringify(runtime.lock),
      }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * Compiles the module as it arrives.
 * @param {Download} file
 * @param {Downloads} downloads
 */
async function compile(file, downloads) {
  const response = await downloads.open(file);
  const type = response.headers.get("Content-Type");
  if (type?.toLowerCase() !== "application/wasm") {
    throw new LoadFailure(
      `The server sends ${nameOf(file)} with the wrong MIME type (${type ?? "none"}). ` +
        "Its owner must serve .wasm files as application/wasm.",
    );
  }
  const arrived = downloads.read(file, response.clone());
  const compiled = WebAssembly.compileStreaming(response).catch(async (error) => {
    await arrived; // A download that was cut off is the better reason.
    throw new LoadFailure(`This browser could not run ${nameOf(file)}: ${error.message}`);
  });
  return (await Promise.all([compiled, arrived]))[0];
}
