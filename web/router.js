/**
 * Shows the view that an address names.
 * @import { Address, Place, View } from "./types.js"
 */

import { find } from "./dom.js";

/**
 * Gives the function that shows a place.
 * @param {Address} address
 * @param {Map<string, View>} views By name. The first stands in for a name that is unknown.
 */
export function route(address, views) {
  /** @param {Place} place */
  function show(place) {
    const [name, view] = [...views].find(([name]) => name === place.name) ?? [...views][0];
    const wasHidden = view.element.hidden;
    for (const element of document.querySelectorAll("[data-view]")) {
      element.toggleAttribute("hidden", element !== view.element);
    }
    for (const link of document.querySelectorAll("[data-link]")) {
      const current = link.getAttribute("data-link") === name;
      link.setAttribute("aria-current", current ? "page" : "false");
    }
    document.title = `${find(view.element, "h1").textContent} · Rackwise`;
    view.show({ name, params: place.params });
    return wasHidden ? view : null;
  }

  address.watch((place) => {
    const opened = show(place);
    if (opened) find(opened.element, "h1").focus();
  });
  show(address.place);
  return show;
}

/**
 * A view whose markup is in the page, and whose script, if any, loads when it is first shown.
 * @param {string} name
 * @param {(element: HTMLElement) => Promise<(place: Place) => void>} [load]
 * @returns {View}
 */
export function lazyView(name, load) {
  const element = find(document, `[data-view="${name}"]`);
  /** @type {Promise<(place: Place) => void> | undefined} */
  let loaded;
  return {
    element,
    async show(place) {
      loaded ??= load?.(element).catch(() => {
        element.replaceChildren(find(element, "h1"), "This view did not load. Reload the page.");
        return () => {};
      });
      (await loaded)?.(place);
    },
  };
}
