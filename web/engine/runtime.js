/**
 * Starting Pyodide.
 *
 * Left to itself, Pyodide downloads its files one after another, shows no progress, and never
 * settles if one of them fails. So every download starts here, at once, and Pyodide is handed them.
 * @import { Download, Start } from "../types.js"
 * @import { Downloads } from "./downloads.js"
 */

import { LoadFailure, nameOf } from "./downloads.js";

const EMPTY_WASM = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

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
 * @param {object | Promise<object>} options More of Pyodide's own: a promise if they hold a snapshot.
 * @param {() => void} arrived Called when the line is free, and Python is about to start.
 */
export async function startPyodide(runtime, downloads, options, arrived) {
  checkWasmIsAllowed();
  const [more, wasm, stdlib, loader] = await Promise.all([
    options,
    compile(runtime.wasm, downloads, options instanceof Promise),
    downloads.bytes(runtime.stdlib),
    downloads.module(runtime.loader),
    // Running the glue defines a global, which saves Pyodide from looking for it by its own name.
    downloads.module(runtime.glue),
  ]);
  arrived();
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
        ...more,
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
 * @param {boolean} stored
 */
async function compile(file, downloads, stored) {
  const response = await downloads.open(file);
  const type = response.headers.get("Content-Type");
  if (type?.toLowerCase() !== "application/wasm") {
    throw new LoadFailure(
      `The server sends ${nameOf(file)} with the wrong MIME type (${type ?? "none"}). ` +
        "Its owner must serve .wasm files as application/wasm.",
    );
  }
  // A stored copy was checked as it was stored, and has no progress to show.
  const arrived = stored || downloads.read(file, response.clone());
  const compiled = WebAssembly.compileStreaming(response).catch(async (error) => {
    await arrived; // A download that was cut off is the better reason.
    throw new LoadFailure(`This browser could not run ${nameOf(file)}: ${error.message}`);
  });
  return (await Promise.all([compiled, arrived]))[0];
}
