/**
 * Starting Pyodide.
 *
 * Left to itself, Pyodide downloads its files one after another, shows no progress, and never
 * settles if one of them fails. So every download starts here, at once, and Pyodide is handed them.
 * @import { Download, Start } from "../types.js"
 * @import { Downloads } from "./downloads.js"
 */

import { LoadFailure, nameOf, wholeBody } from "./downloads.js";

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
 * @param {object} how
 * @param {object} how.options More of Pyodide's own.
 * @param {Promise<unknown>} [how.restorable] Resolves when the snapshot in them has been read.
 * @param {() => void} how.arrived Called when the line is free, and Python is about to start.
 */
export async function startPyodide(runtime, downloads, { options, restorable, arrived }) {
  checkWasmIsAllowed();
  const wasm = compile(runtime.wasm, downloads, Boolean(restorable));
  const stdlib = downloads.bytes(runtime.stdlib);
  // Running the glue defines a global, which saves Pyodide from looking for it by its own name.
  const scripts = Promise.all([runtime.loader, runtime.glue].map((x) => downloads.module(x)));
  const stdLibURL = downloads.url(runtime.stdlib);
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      const all = Promise.all([wasm, stdlib, scripts, restorable]).then(arrived);
      all.catch(reject);
      globalThis.fetch = async (url) => new Response(`${url}` === stdLibURL ? await stdlib : null);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const module = await wasm;
        const instance = WebAssembly.instantiate(module, imports);
        await Promise.all([instance.catch(reject), all]);
        return { module, instance: await instance };
      };
      scripts
        .then((/** @type {typeof import("pyodide")[]} */ [{ loadPyodide }]) =>
          loadPyodide({
            ...options,
            indexURL: new URL(".", stdLibURL).href,
            stdLibURL,
            lockFileContents: JSON.stringify(runtime.lock),
          }),
        )
        .then(resolve, reject);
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
  // A stored copy was checked as it was stored, and is quicker to compile in one piece.
  const arrived = stored || downloads.read(file, response.clone());
  const compiling = stored
    ? wholeBody(response).then(WebAssembly.compile)
    : WebAssembly.compileStreaming(response);
  const compiled = compiling.catch(async (error) => {
    await arrived; // A download that was cut off is the better reason.
    throw new LoadFailure(`This browser could not run ${nameOf(file)}: ${error.message}`);
  });
  return (await Promise.all([compiled, arrived]))[0];
}
