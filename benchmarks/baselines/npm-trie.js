/**
 * npm's trie-prefix-tree, as it is published. It knows no blanks and no scores, so it only lists.
 * @import { Solver } from "./best.js"
 */

/**
 * @param {string[]} words
 * @param {Record<string, string>} sources Its CommonJS files, by the names that they require.
 * @returns {Solver}
 */
export function npmTrie(words, sources) {
  /** @param {string} name */
  function require(name) {
    const module = { exports: /** @type {any} */ ({}) };
    new Function("module", "exports", "require", sources[name])(module, module.exports, require);
    return module.exports;
  }
  const trie = require("./index")(words);
  return (rack) => ({ total: trie.getSubAnagrams(rack.toLowerCase()).length, rows: [] });
}
