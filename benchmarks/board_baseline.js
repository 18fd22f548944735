/**
 * Times the JavaScript move generator, in the worker that runs the engine.
 * @import { Rules } from "./baselines/anchors.js"
 */

import { anchorsAndTrie } from "./baselines/anchors.js";

/** @type {ReturnType<typeof anchorsAndTrie>} */
let generate;

/** @param {Rules & {words: string[]}} material */
export function load(material) {
  generate = anchorsAndTrie(material.words, material);
}

/**
 * For each position: the milliseconds, the best scores, and how many moves there are.
 * @param {[board: string, rack: string][]} positions
 * @param {number} kept
 */
export function timed(positions, kept) {
  return positions.map(([board, rack]) => {
    const started = performance.now();
    const moves = generate(board, rack);
    const spent = performance.now() - started;
    return [spent, moves.slice(0, kept).map(({ score }) => score), moves.length];
  });
}
