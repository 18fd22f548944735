/**
 * Appel and Jacobson's move generator: from each anchor, grow a left part and extend it to the
 * right through a trie, within each square's cross-check. It lists and sorts every move.
 *
 * The trie is in typed arrays, with a bit set of each node's letters, so a step tries only the
 * letters that the trie, the cross-check and the rack all allow. A move names its word by number.
 * @typedef {{points: number[], premiums: string, bonus: number}} Rules
 * @typedef {{score: number, line: number, end: number, word: number, blanks: number}} Move
 */

const [SIZE, CENTRE, RACK, ALL, A] = [15, 7, 7, (1 << 26) - 1, 65];

/** @param {number} bits */
function ones(bits) {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** @param {string[]} words In order. A node's children lie side by side. */
function trieOf(words) {
  const runs = [{ start: 0, end: words.length, depth: 0 }];
  const nodes = [];
  for (const { start, end, depth } of runs) {
    const endsHere = words[start].length === depth;
    const firstChild = runs.length;
    let letters = 0;
    for (let from = endsHere ? start + 1 : start, to = from; from < end; from = to) {
      while (to < end && words[to][depth] === words[from][depth]) to++;
      runs.push({ start: from, end: to, depth: depth + 1 });
      letters |= 1 << (words[from].charCodeAt(depth) - A);
    }
    nodes.push(letters, firstChild, endsHere ? start : -1);
  }
  return Int32Array.from(nodes);
}

/**
 * @param {string[]} words
 * @param {Rules} rules
 * @returns {(board: string, rack: string) => Move[]}
 */
export function anchorsAndTrie(words, { points, premiums, bonus }) {
  const trie = trieOf(words);
  const value = Int32Array.from(points);
  const grid = () => new Int32Array(SIZE * SIZE);
  const [tiles, worth, held] = [grid(), grid(), new Int32Array(26)];
  const along = () => new Int32Array(SIZE + 1);
  const [letterAt, worthAt, allowed, crossSum] = [along(), along(), along(), along()];
  const [letterFactor, wordFactor, leftWorth] = [along(), along(), along()];
  /** @type {Move[]} */
  let moves = [];
  let [line, anchor, inRack, blanks, crossed] = [0, 0, 0, 0, false];

  /** @type {(node: number, letter: number) => number} -1 if no word goes on so. */
  const child = (node, letter) =>
    node < 0 || !(trie[node] & (1 << letter))
      ? -1
      : 3 * (trie[node + 1] + ones(trie[node] & ((1 << letter) - 1)));

  /** @type {(node: number, at: number, main: number, factor: number, cross: number, used: number, marks: number) => void} */
  function extend(node, at, main, factor, cross, used, marks) {
    for (; letterAt[at] >= 0; at++) {
      node = child(node, letterAt[at]);
      if (node < 0) return;
      main += worthAt[at];
    }
    // One tile that makes two words was listed with the rows.
    if (at > anchor && trie[node + 2] >= 0 && !(used === 1 && crossed && line >= SIZE)) {
      const score = main * factor + cross + (used === RACK ? bonus : 0);
      moves.push({ score, line, end: at, word: trie[node + 2], blanks: marks });
    }
    const [times, sum] = [wordFactor[at], crossSum[at]];
    for (let open = trie[node] & allowed[at] & (blanks ? ALL : inRack); open; open &= open - 1) {
      const letter = 31 - Math.clz32(open & -open);
      const next = child(node, letter);
      if (held[letter]) {
        const gain = value[letter] * letterFactor[at];
        const across = sum < 0 ? cross : cross + (sum + gain) * times;
        if (!--held[letter]) inRack ^= 1 << letter;
        extend(next, at + 1, main + gain, factor * times, across, used + 1, marks);
        if (!held[letter]++) inRack ^= 1 << letter;
      }
      if (blanks) {
        blanks--;
        const across = sum < 0 ? cross : cross + sum * times;
        extend(next, at + 1, main, factor * times, across, used + 1, marks | (1 << at));
        blanks++;
      }
    }
  }

  /** @type {(node: number, length: number, room: number, marks: number) => void} */
  function growLeft(node, length, room, marks) {
    if (trie[node] & allowed[anchor] & (blanks ? ALL : inRack)) {
      let main = 0;
      let factor = 1;
      for (let n = 0, at = anchor - length; n < length; n++, at++) {
        main += leftWorth[n] * letterFactor[at];
        factor *= wordFactor[at];
      }
      extend(node, anchor, main, factor, 0, length, marks << (anchor - length));
    }
    if (length === room) return;
    for (let open = trie[node] & (blanks ? ALL : inRack); open; open &= open - 1) {
      const letter = 31 - Math.clz32(open & -open);
      const next = child(node, letter);
      if (held[letter]) {
        if (!--held[letter]) inRack ^= 1 << letter;
        leftWorth[length] = value[letter];
        growLeft(next, length + 1, room, marks);
        if (!held[letter]++) inRack ^= 1 << letter;
      }
      if (blanks) {
        blanks--;
        leftWorth[length] = 0;
        growLeft(next, length + 1, room, marks | (1 << length));
        blanks++;
      }
    }
  }

  /** Reads one row or column, and works out its cross-checks. */
  function prepare() {
    const [number, step, side] = line < SIZE ? [line, 1, SIZE] : [line - SIZE, SIZE, 1];
    for (let at = 0; at < SIZE; at++) {
      const square = number * side + at * step;
      const premium = premiums[square];
      letterAt[at] = tiles[square];
      worthAt[at] = worth[square];
      letterFactor[at] = premium === "d" ? 2 : premium === "t" ? 3 : 1;
      wordFactor[at] = premium === "D" ? 2 : premium === "T" ? 3 : 1;
      let [before, after, sum, node] = [0, 0, 0, 0];
      allowed[at] = ALL;
      crossSum[at] = -1;
      if (tiles[square] >= 0) continue;
      while (before < number && tiles[square - (before + 1) * side] >= 0) before++;
      while (number + after + 1 < SIZE && tiles[square + (after + 1) * side] >= 0) after++;
      if (!before && !after) continue;
      for (let n = -before; n <= after; n++) sum += worth[square + n * side];
      for (let n = -before; n < 0; n++) node = child(node, tiles[square + n * side]);
      allowed[at] = 0;
      crossSum[at] = sum;
      for (let open = node < 0 ? 0 : trie[node]; open; open &= open - 1) {
        let end = child(node, 31 - Math.clz32(open & -open));
        for (let n = 1; n <= after; n++) end = child(end, tiles[square + n * side]);
        if (end >= 0 && trie[end + 2] >= 0) allowed[at] |= open & -open;
      }
    }
    letterAt[SIZE] = -1;
  }

  return (board, rack) => {
    const squares = board.replaceAll("\n", "");
    for (let square = 0; square < SIZE * SIZE; square++) {
      const code = squares.charCodeAt(square);
      tiles[square] = code < A ? -1 : (code & ~32) - A;
      worth[square] = code < A || code & 32 ? 0 : value[code - A];
    }
    held.fill(0);
    [moves, inRack, blanks] = [[], 0, 0];
    for (const tile of rack) {
      if (tile === "?") blanks++;
      else if (!held[tile.charCodeAt(0) - A]++) inRack |= 1 << (tile.charCodeAt(0) - A);
    }
    const opening = tiles[CENTRE * SIZE + CENTRE] < 0;
    for (line = 0; line < 2 * SIZE; line++) {
      prepare();
      let room = 0;
      for (anchor = 0; anchor < SIZE; anchor++) {
        if (letterAt[anchor] >= 0) continue;
        crossed = crossSum[anchor] >= 0;
        const follows = anchor > 0 && letterAt[anchor - 1] >= 0;
        const starts = opening && anchor === CENTRE && line % SIZE === CENTRE;
        if (!crossed && !follows && !starts && letterAt[anchor + 1] < 0) {
          room++;
          continue;
        }
        let from = anchor;
        while (from > 0 && letterAt[from - 1] >= 0) from--;
        if (follows) extend(0, from, 0, 1, 0, 0, 0);
        else if (allowed[anchor]) growLeft(0, 0, Math.min(room, rack.length - 1), 0);
        room = 0;
      }
    }
    return moves.sort((a, b) => b.score - a.score);
  };
}
