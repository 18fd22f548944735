/**
 * The widget's events. The views draw from private replies, and a host is owed the public one.
 * @import { Engine } from "../engine/engine.js"
 * @import { Request } from "../types.js"
 */

import { Refusal } from "../engine/engine.js";
import { inWidget } from "../site.js";

/** @type {AbortController | undefined} */
let last;

/**
 * @param {HTMLElement} view
 * @param {Engine} engine
 * @param {Request} request
 */
export async function tellHost(view, engine, request) {
  if (!inWidget || view.hidden) return;
  last?.abort();
  last = new AbortController();
  const { signal } = last;
  const raise = (/** @type {string} */ kind, /** @type {object} */ detail) =>
    view.dispatchEvent(new CustomEvent(kind, { detail, bubbles: true }));
  try {
    raise("answered", { request, ...(await engine.stream(request, { signal })) });
  } catch (error) {
    if (error instanceof Refusal) raise("refused", error);
    else if (!signal.aborted) throw error;
  }
}
