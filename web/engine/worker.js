/**
 * The worker: passes JSON between the page and `solver.api`.
 * @import { FromWorker, Start, ToWorker } from "../types.js"
 */

import { boot } from "./boot.js";
import { LoadFailure } from "./downloads.js";

/** Long enough for the rest of an answer's requests to arrive first. */
const QUIET_MS = 60;

/** @type {Awaited<ReturnType<typeof boot>>} */
let engine;
let idleTimer = 0;

/** @param {FromWorker} message */
function tell(message) {
  postMessage(message);
}

/** @param {Start} start */
async function load(start) {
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
function answer(id, request) {
  tell({ type: "reply", id, json: engine.handle(request) });
  prepareWhenQuiet(QUIET_MS);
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
    else answer(data.id, data.json);
  } catch (error) {
    fail(error);
  }
});
