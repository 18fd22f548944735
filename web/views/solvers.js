/**
 * The views that solve, which the app and the widget share.
 * @import { Engine } from "../engine/engine.js"
 * @import { Address, View } from "../types.js"
 */

import { find } from "../dom.js";
import { site } from "../site.js";
import { showLoading } from "./loading.js";
import { SearchView } from "./search.js";

/**
 * @param {Engine} engine
 * @param {Address} address
 */
export function solvers(engine, address) {
  showLoading(engine);
  const search = new SearchView(find(document, '[data-view="search"]'), site, engine, address);
  /** @type {Map<string, View>} */
  const views = new Map([
    ["words", search],
    ["anagrams", search],
  ]);
  return { search, views };
}
