/**
 * The views that solve, which the app and the widget share.
 * @import { Engine } from "../engine/engine.js"
 * @import { Address, View } from "../types.js"
 */

import { boardViews } from "../board/views.js";
import { viewNamed } from "../dom.js";
import { followHoldings } from "../own/holdings.js";
import { playViews } from "../play/views.js";
import { lazyView } from "../router.js";
import { tableViews } from "../table/views.js";
import { textViews } from "../text/views.js";
import { openCardsOnClick } from "./card.js";
import { CheckView } from "./check.js";
import { followChoices, withRemembered } from "./chooser.js";
import { pointLinks } from "./links.js";
import { showLoading } from "./loading.js";
import { MODES } from "./modes.js";
import { SearchView } from "./search.js";

/**
 * @param {Engine} engine
 * @param {Address} address
 */
export function solvers(engine, address) {
  showLoading(engine);
  followHoldings(engine);
  followChoices(engine);
  pointLinks(withRemembered(address.place));
  openCardsOnClick(engine, address);
  const search = new SearchView(viewNamed("search"), engine, address);
  const check = new CheckView(viewNamed("check"), engine, address);
  /** @type {Map<string, View>} */
  const views = new Map(Object.keys(MODES).map((name) => [name, search]));
  views.set("check", check).set("judge", check).set("lists", lazyView("lists"));
  for (const family of [textViews, boardViews, playViews, tableViews]) {
    for (const [name, view] of Object.entries(family(engine, address))) views.set(name, view);
  }
  return { search, views };
}
