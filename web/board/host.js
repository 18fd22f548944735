/**
 * The widget's events. The views draw from private replies, and a host is owed the public one.
 * @import { Engine } from "../engine/engine.js"
 * @import { Request } from "../types.js"
 */

import { raise } from "../dom.js";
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
  try {
    raise(view, "answered", { request, ...(await engine.stream(request, { signal })) });
  } catch (error) {
    if (error instanceof Refusal) raise(view, "refused", error);
    else if (!signal.aborted) throw error;
  }
}
