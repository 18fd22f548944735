/**
 * Makes the app's own links carry the user's game and list, and its tabs remember their queries.
 * @import { Place } from "../types.js"
 */

import { format, parse } from "../address.js";
import { kept } from "./asking.js";

/** These take the same rack, so it goes from one to the other. */
const TWINS = ["words", "anagrams"];

/** @type {WeakMap<Element, string>} Each link's address as it was written. */
const written = new WeakMap();

/** @param {Place} place What is shown now. */
export function pointLinks({ name, params }) {
  for (const link of document.querySelectorAll(".tabs a, .presets a, #word-hint a")) {
    const href = written.get(link) ?? link.getAttribute("href") ?? "";
    const target = parse(href);
    const isTab = link.hasAttribute("data-link");
    if (isTab && (target.name === name || (TWINS.includes(target.name) && TWINS.includes(name)))) {
      target.params = params;
      written.set(link, format(target));
    } else {
      // The crossword list is for patterns and anagrams: it must not follow into a game unasked.
      const carried = kept(params);
      if (carried.get("lexicon") === "en-crossword" && name === "match") carried.delete("lexicon");
      for (const [option, value] of carried) {
        if (!target.params.has(option)) target.params.set(option, value);
      }
      written.set(link, href);
    }
    link.setAttribute("href", format(target));
  }
}
