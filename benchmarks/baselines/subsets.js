/**
 * Subset look-up: a map from signatures to words, asked for each part of the rack.
 * @import { Solver } from "./best.js"
 */

import { A, Best, countTiles, LETTERS } from "./best.js";

const FACES = Array.from({ length: LETTERS }, (_, code) => String.fromCharCode(A + code));

/**
 * Each different multiset is made once, in sorted order, by adding to the one before. So repeated
 * letters cost nothing, and no signature is sorted or seen twice.
 * @param {string[]} words
 * @param {Int32Array} points
 * @returns {Solver}
 */
export function subsetLookUp(words, points) {
  /** @type {Map<string, number[]>} */
  const bySignature = new Map();
  for (const [id, word] of words.entries()) {
    const signature = [...word].sort().join("");
    const ids = bySignature.get(signature);
    if (ids) ids.push(id);
    else bySignature.set(signature, [id]);
  }
  const best = new Best(words);

  return (rack) => {
    const { held, blanks } = countTiles(rack);
    const codes = FACES.map((_, code) => code).filter((code) => blanks || held[code]);
    /**
     * @param {string} signature
     * @param {number} from
     * @param {number} spare
     * @param {number} score
     */
    function extend(signature, from, spare, score) {
      const ids = bySignature.get(signature);
      if (ids) for (const id of ids) best.add(id, signature.length, score);
      for (let n = from; n < codes.length; n++) {
        const code = codes[n];
        if (held[code]) {
          held[code]--;
          extend(signature + FACES[code], n, spare, score + points[code]);
          held[code]++;
        } else if (spare) {
          extend(signature + FACES[code], n, spare - 1, score);
        }
      }
    }
    extend("", 0, blanks, 0);
    return best.finish(held);
  };
}
