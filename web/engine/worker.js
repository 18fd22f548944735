/**
 * The worker: passes JSON between the page and `solver.jobs`.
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
/** @type {Set<number>} The requests that are being worked on, and not cancelled. */
const wanted = new Set();
/** @type {Map<string, (file: Blob | string) => void>} The files asked of the page. */
const awaited = new Map();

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
  clearTimeout(idleTimer);
  wanted.add(id);
  try {
    while (wanted.has(id)) {
      const json = engine.advance(id, request);
      if (json.startsWith('{"need"')) {
        const { need } = JSON.parse(json);
        if (!fetched.has(need))
          fetched.set(need, (need in start.site.data ? fetchData : askPage)(need));
        await fetched.get(need);
      } else if (json.startsWith('{"working"')) {
        tell({ type: "working", id, json });
        await otherMessages();
      } else {
        return tell({ type: "reply", id, json });
      }
    }
    engine.cancel(id);
  } catch (error) {
    if (!(error instanceof LoadFailure)) throw error;
    const json = JSON.stringify({ error: { code: "load_failed", message: error.message } });
    tell({ type: "reply", id, json });
  } finally {
    wanted.delete(id);
    if (!wanted.size) prepareWhenQuiet(QUIET_MS);
  }
}

/** Lets waiting messages in. A timer would do that too, but adds a third to a search's time. */
function otherMessages() {
  return new Promise((next) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => next(port1.close());
    port2.postMessage(null);
  });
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

/** @param {string} name A file of the user's. The engine keeps none, so it may ask again. */
async function askPage(name) {
  tell({ type: "need", name });
  try {
    /** @type {Blob | string} */
    const file = await new Promise((arrived) => awaited.set(name, arrived));
    if (typeof file === "string") throw new LoadFailure(file);
    const content = await file.arrayBuffer().catch(() => {
      throw new LoadFailure("The browser could not read that file. Is it a folder?");
    });
    engine.supply(name, new Uint8Array(content));
  } finally {
    awaited.delete(name);
    fetched.delete(name);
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
    else if (data.type === "cancel") wanted.delete(data.id);
    else if (data.type === "declare") engine.declare(data.json);
    else if (data.type === "file") awaited.get(data.name)?.(data.file);
    else await answer(data.id, data.json);
  } catch (error) {
    fail(error);
  }
});
