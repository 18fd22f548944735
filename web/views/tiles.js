/**
 * Drawing one tile or one word, from the engine's description of it.
 * @import { RackTile, Word } from "../types.js"
 */

import { make, spoken } from "../dom.js";
import { counted } from "../format.js";

/** @param {RackTile} tile */
export function rackTile({ letters, points, blank }) {
  if (!blank) {
    const face = unspoken(letters[0], make("sub", {}, String(points)));
    return make(
      "li",
      { class: "tile" },
      face,
      spoken(`${letters[0]}, ${counted(points, "point")}`),
    );
  }
  const face = unspoken(letters.length ? make("small", {}, letters.join(" ")) : "?");
  const name = letters.length ? `Blank, one of ${letters.join(", ")}` : "Blank";
  return make("li", { class: "tile blank" }, face, spoken(name));
}

/** @param {Word} row */
export function wordItem({ word, score, tiles, blanks, blank_letters, common }) {
  const letters = blanks.length
    ? tiles.map((face, position) => (blanks.includes(position) ? make("u", {}, face) : face))
    : [word];
  const facts = [word, counted(score, "point")];
  if (blanks.length) facts.push(`blank as ${blank_letters.join(" and ")}`);
  if (common === false) facts.push("obscure");
  return make(
    "li",
    { class: common === false ? "word" : "word common", "data-word": word },
    unspoken(...letters, make("sub", {}, String(score))),
    spoken(facts.join(", ")),
  );
}

/**
 * A screen reader would read these pieces one by one, so it gets a sentence in their place.
 * @param {(Node | string)[]} pieces
 */
function unspoken(...pieces) {
  return make("span", { "aria-hidden": "true", translate: "no" }, ...pieces);
}
