/**
 * The worker: passes JSON between the page and `solver.api`.
 * @import { FromWorker, Start, ToWorker } from "../types.js"
 */

import { boot } from "./boot.js";
import { Downloads, LoadFailure } from "./downloads.js";

/** Long enough for the rest of an answer's requests to arrive first. */
const QUIET_MS = 60;

/** @type {Awaited<ReturnType<typeof boot>>} */
let engine;
/** @type {Start} */
let start;
let idleTimer = 0;
/** @type {Map<string, Promise<void>>} Word data that is on its way, or here. */
const fetched = new Map();
/** @type {Set<string>} Word data whose download has failed before. */
const failed = new Set();

/** @param {FromWorker} message */
function tell(message) {
  postMessage(message);
}

/** @param {Start} message */
async function load(message) {
  start = message;
  engine = await boot(start, (share) => tell({ type: "loading", share }));
  tell({ type: "ready" });
  prepareWhenQuiet(QUIET_MS);
}

/**
 * Prepares the long words a shelf at a time, so that the first long rack is as quick as the rest.
 * @param {number} delay
 */
function prepareWhenQuiet(delay) {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => engine.prepareMore() && prepareWhenQuiet(0), delay);
}

/**
 * @param {number} id
 * @param {string} request
 */
async function answer(id, request) {
  let json = engine.handle(request);
  try {
    while (json.startsWith('{"need"')) {
      const { need } = JSON.parse(json);
      if (!fetched.has(need)) fetched.set(need, fetchData(need));
      await fetched.get(need);
      json = engine.handle(request);
    }
  } catch (error) {
    if (!(error instanceof LoadFailure)) throw error;
    json = JSON.stringify({ error: { code: "load_failed", message: error.message } });
  }
  tell({ type: "reply", id, json });
  prepareWhenQuiet(QUIET_MS);
}

/** @param {string} name */
async function fetchData(name) {
  const cache = failed.has(name) ? "reload" : "default";
  const downloads = new Downloads(start.base, cache, (share) => tell({ type: "ready", share }));
  try {
    engine.supply(name, await downloads.bytes(start.site.data[name]));
    tell({ type: "used", path: start.site.data[name].url });
  } catch (error) {
    failed.add(name);
    fetched.delete(name);
    throw error;
  } finally {
    tell({ type: "ready" });
  }
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  const lastLine = String(error).trim().split("\n").at(-1);
  const reason = error instanceof LoadFailure ? error.message : `The solver stopped: ${lastLine}`;
  tell({ type: "failed", reason });
}

addEventListener("message", async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  try {
    if (data.type === "start") await load(data);
    else await answer(data.id, data.json);
  } catch (error) {
    fail(error);
  }
});
