/**
 * Shows the view that the address names.
 * @import { Place, View } from "./types.js"
 */

import { Address } from "./address.js";
import { find } from "./dom.js";
import { engine, site } from "./early.js";
import { showLoading } from "./views/loading.js";
import { SearchView } from "./views/search.js";

const HOME = "words";

function start() {
  showLoading(engine);

  const address = new Address();
  const search = new SearchView(find(document, '[data-view="search"]'), site, engine, address);
  /** @type {Map<string, View>} */
  const views = new Map([
    ["words", search],
    ["anagrams", search],
    ["about", staticView("about")],
  ]);

  /** @param {Place} place */
  function show({ name, params }) {
    const shown = views.has(name) ? name : HOME;
    const view = views.get(shown) ?? search;
    const changed = view.element.hidden;
    for (const other of views.values()) other.element.hidden = other !== view;
    for (const link of document.querySelectorAll("[data-link]")) {
      const current = link.getAttribute("data-link") === shown;
      link.setAttribute("aria-current", current ? "page" : "false");
    }
    view.show({ name: shown, params });
    return changed ? view : null;
  }

  show(address.place);
  address.watch((place) => {
    const opened = show(place);
    if (opened) find(opened.element, "h1").focus();
  });
  if (window === top) search.focus();
}

/**
 * @param {string} name
 * @returns {View}
 */
function staticView(name) {
  const element = find(document, `[data-view="${name}"]`);
  return {
    element,
    show() {
      document.title = `${find(element, "h1").textContent} · Rackwise`;
    },
  };
}

if (document.documentElement.dataset.state !== "unusable") start();
