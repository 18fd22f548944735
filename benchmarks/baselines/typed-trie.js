/**
 * A trie in typed arrays, laid out level by level so that a node's children lie side by side.
 * @import { Solver } from "./best.js"
 */

import { A, Best, countTiles } from "./best.js";

/**
 * @param {string[]} words
 * @param {Int32Array} points
 * @returns {Solver}
 */
export function typedTrie(words, points) {
  const { codes, firstChild, ids } = flatten(words);
  const best = new Best(words);

  return (rack) => {
    const { held, blanks } = countTiles(rack);
    /**
     * @param {number} node
     * @param {number} length
     * @param {number} spare
     * @param {number} score
     */
    function walk(node, length, spare, score) {
      if (ids[node] >= 0) best.add(ids[node], length, score);
      if (length === rack.length) return;
      for (let child = firstChild[node], end = firstChild[node + 1]; child < end; child++) {
        const code = codes[child];
        if (held[code]) {
          held[code]--;
          walk(child, length + 1, spare, score + points[code]);
          held[code]++;
        } else if (spare) {
          walk(child, length + 1, spare - 1, score);
        }
      }
    }
    walk(0, 0, blanks, 0);
    return best.finish(held);
  };
}

/**
 * Each node stands for a run of the sorted words that share their first `depth` letters.
 * @param {string[]} words
 */
function flatten(words) {
  const runs = [{ start: 0, end: words.length, depth: 0 }];
  const codes = [0];
  const firstChild = [];
  const ids = [];
  for (const { start, end, depth } of runs) {
    const endsHere = words[start].length === depth;
    ids.push(endsHere ? start : -1);
    firstChild.push(runs.length);
    for (let from = endsHere ? start + 1 : start, to = from; from < end; from = to) {
      while (to < end && words[to][depth] === words[from][depth]) to++;
      runs.push({ start: from, end: to, depth: depth + 1 });
      codes.push(words[from].charCodeAt(depth) - A);
    }
  }
  firstChild.push(runs.length);
  return {
    codes: Uint8Array.from(codes),
    firstChild: Int32Array.from(firstChild),
    ids: Int32Array.from(ids),
  };
}
