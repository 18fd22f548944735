/**
 * The trie that most JavaScript solvers use: an object for each node, its children keyed by letter.
 * @import { Solver } from "./best.js"
 * @typedef {{id: number, next: Record<string, TrieNode>}} TrieNode
 */

import { A, Best, countTiles } from "./best.js";

/**
 * The walk takes a real tile before a blank, so it meets each word once.
 * @param {string[]} words
 * @param {Int32Array} points
 * @returns {Solver}
 */
export function objectTrie(words, points) {
  /** @type {TrieNode} */
  const root = { id: -1, next: {} };
  for (const [id, word] of words.entries()) {
    let node = root;
    for (const letter of word) node = node.next[letter] ??= { id: -1, next: {} };
    node.id = id;
  }
  const best = new Best(words);

  return (rack) => {
    const { held, blanks } = countTiles(rack);
    /**
     * @param {TrieNode} node
     * @param {number} length
     * @param {number} spare
     * @param {number} score
     */
    function walk({ id, next }, length, spare, score) {
      if (id >= 0) best.add(id, length, score);
      if (length === rack.length) return;
      for (const letter in next) {
        const code = letter.charCodeAt(0) - A;
        if (held[code]) {
          held[code]--;
          walk(next[letter], length + 1, spare, score + points[code]);
          held[code]++;
        } else if (spare) {
          walk(next[letter], length + 1, spare - 1, score);
        }
      }
    }
    walk(root, 0, blanks, 0);
    return best.finish(held);
  };
}
