/**
 * The views that solve, which the app and the widget share.
 * @import { Engine } from "../engine/engine.js"
 * @import { Address, View } from "../types.js"
 */

import { boardViews } from "../board/views.js";
import { find } from "../dom.js";
import { playViews } from "../play/views.js";
import { lazyView } from "../router.js";
import { tableViews } from "../table/views.js";
import { textViews } from "../text/views.js";
import { openCardsOnClick } from "./card.js";
import { CheckView } from "./check.js";
import { showLoading } from "./loading.js";
import { MODES } from "./modes.js";
import { SearchView } from "./search.js";

/**
 * @param {Engine} engine
 * @param {Address} address
 */
export function solvers(engine, address) {
  showLoading(engine);
  openCardsOnClick(engine, address);
  const search = new SearchView(find(document, '[data-view="search"]'), engine, address);
  const check = new CheckView(find(document, '[data-view="check"]'), engine, address);
  /** @type {Map<string, View>} */
  const views = new Map(Object.keys(MODES).map((name) => [name, search]));
  views.set("check", check).set("judge", check).set("lists", lazyView("lists"));
  for (const family of [textViews, boardViews, playViews, tableViews]) {
    for (const [name, view] of Object.entries(family(engine, address))) views.set(name, view);
  }
  return { search, views };
}
