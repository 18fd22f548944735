"""The error model: how unlikely it is that someone who meant one word typed another.

A cost is in twentieths of a power of ten, so 20 more is ten times less likely. A word's cost is
that of the cheapest series of slips that turns it into what was typed. There is a cost for each
kind of slip, and none for any particular word.
"""

import unicodedata
from functools import lru_cache

from solver.search.spelling import english
from solver.tiles.alphabet import Alphabet, Code, Tiles

# Fitted to half of a corpus of real misspellings, to random keyboard slips, and to model-written
# spellings by ear. `benchmarks/spelling.py` measures a change.
DROPPED = 38
DROPPED_VOWEL = 30
DROPPED_DOUBLE = 16
DROPPED_FINAL_E = 26
ADDED = 80
ADDED_VOWEL = 74
ADDED_NEIGHBOUR = 70  # Its key touches that of a tile beside it.
ADDED_ECHO = 58  # The same letter is two tiles away.
ADDED_DOUBLE = 38
ADDED_FINAL_E = 46
CHANGED = 102
CHANGED_VOWEL = 52
CHANGED_NEIGHBOUR = 62
CHANGED_KIN = 58  # Consonants that sound or look alike.
CHANGED_ACCENT = 30
SWAPPED = 40
SWAPPED_APART = 76  # REVELANT for RELEVANT.
MOVED = 78  # A tile is two places from its own.
RESPELT = 30  # The right sound, written another way.
PER_RARELY_WRITTEN = 7
PER_RARELY_READ = 5
AT_THE_START = 24
AT_THE_END = 12

_KEYBOARD = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
_KIN = ("MN", "BP", "DT", "GK", "GC", "FV", "BV", "SZ", "CS", "CK", "BD", "LR", "GJ", "GQ")
_LONGEST_RUN = 4
_NEVER = 10_000

Run = tuple[int, int, int, bytes]
"""Where typed tiles start and stop, the cost of their standing for a run of the word's tiles, and
the codes that may follow that run (any, if empty)."""


class Letters:
    """The costs that depend only on the alphabet."""

    def __init__(self, alphabet: Alphabet) -> None:
        self.is_english = alphabet.id == "en"
        self.vowels = {alphabet.codes[v] for v in alphabet.vowels if v in alphabet.codes}
        self.silent_e = alphabet.codes.get("E") if self.is_english else None
        if self.is_english and "Y" in alphabet.codes:
            self.vowels.add(alphabet.codes["Y"])
        # Ñ is typed as N is, and LL as L.
        self._keys = ["", *[unicodedata.normalize("NFD", face)[0] for face in alphabet.letters]]
        codes = range(len(self._keys))
        self.dropped = [DROPPED_VOWEL if code in self.vowels else DROPPED for code in codes]
        self.changed = [[self._change(meant, typed) for typed in codes] for meant in codes]

    def are_neighbours(self, a: Code, b: Code) -> bool:
        """Do the keys touch?"""
        return self._keys[a] + self._keys[b] in _TOUCHING

    def _change(self, meant: Code, typed: Code) -> int:
        pair = self._keys[meant] + self._keys[typed]
        if meant == typed:
            return 0
        if self._keys[meant] == self._keys[typed]:
            return CHANGED_ACCENT
        if meant in self.vowels and typed in self.vowels:
            return CHANGED_VOWEL
        if self.is_english and (pair in _KIN or pair[::-1] in _KIN):
            return CHANGED_KIN
        return CHANGED_NEIGHBOUR if pair in _TOUCHING else CHANGED


def _touching() -> set[str]:
    # Each row is set half a key to the right of the one above.
    keys = [(k, 2 * x + y, y) for y, row in enumerate(_KEYBOARD) for x, k in enumerate(row)]
    return {a + b for a, x, y in keys for b, u, v in keys if abs(x - u) <= 2 and abs(y - v) <= 1}


_TOUCHING = _touching()
_letters = lru_cache(maxsize=8)(Letters)


class Slips:
    """What was typed, prepared for comparing with many words."""

    def __init__(self, typed: Tiles, alphabet: Alphabet) -> None:
        self._typed = typed
        self._letters = _letters(alphabet)
        self._added = [self._addition(i) for i in range(len(typed))]
        self._runs: dict[Tiles, list[Run]] = {}
        self._note_swaps()
        if self._letters.is_english:
            self._note_respellings()

    def cost(self, word: Tiles) -> int:
        """The cost of typing this in place of `word`."""
        typed, added, runs, letters = self._typed, self._added, self._runs, self._letters
        start, tail = _shared_ends(typed, word)
        stop = len(typed) - tail
        last = len(word) - 1
        padded = word + bytes([english.END])
        # `table[j - start][i - start]` is the cost of typing `typed[:i]` for `word[:j]`.
        row = [0]
        for i in range(start, stop):
            row.append(row[-1] + added[i])
        table = [row]
        places = list(enumerate(zip(typed[start:stop], added[start:stop], strict=True), 1))
        for j in range(start, len(word) - tail):
            code, above = word[j], row
            changed = letters.changed[code]
            if j == 0:
                dropped = letters.dropped[code] + AT_THE_START
                changed = [cost and cost + AT_THE_START for cost in changed]
            elif code == word[j - 1]:
                dropped = DROPPED_DOUBLE
            elif j == last:
                final_e = code == letters.silent_e
                dropped = DROPPED_FINAL_E if final_e else letters.dropped[code] + AT_THE_END
            else:
                dropped = letters.dropped[code]
            row = [_NEVER] * len(above)
            for k in range(j, start - 1, -1):
                if (found := runs.get(word[k : j + 1])) is None:
                    break
                for begin, end, cost, before in found:
                    if start <= begin and end <= stop and (not before or padded[j + 1] in before):
                        cost += table[k - start][begin - start]
                        if cost < row[end - start]:
                            row[end - start] = cost
            # The hot loop: comparisons are about twice as fast as `min`.
            corner = above[0]
            best = row[0] = corner + dropped
            for i, (tile, extra) in places:
                best += extra
                if (cost := corner + changed[tile]) < best:
                    best = cost
                corner = above[i]
                if (cost := corner + dropped) < best:
                    best = cost
                if row[i] < best:
                    best = row[i]
                row[i] = best
            table.append(row)
        return row[-1]

    def _addition(self, i: int) -> int:
        """The cost of typing this tile for nothing."""
        typed, letters = self._typed, self._letters
        code = typed[i]
        if i and code == typed[i - 1]:
            return ADDED_DOUBLE
        is_last = i == len(typed) - 1
        if is_last and code == letters.silent_e:
            return ADDED_FINAL_E
        costs = [ADDED_VOWEL if code in letters.vowels else ADDED]
        beside = typed[max(0, i - 1) : i] + typed[i + 1 : i + 2]
        if any(letters.are_neighbours(code, other) for other in beside):
            costs.append(ADDED_NEIGHBOUR)
        if typed.count(code, max(0, i - 2), i + 3) > 1:
            costs.append(ADDED_ECHO)
        return min(costs) + (AT_THE_START if i == 0 else AT_THE_END if is_last else 0)

    def _note_swaps(self) -> None:
        typed = self._typed
        for i in range(len(typed) - 1):
            extra = 0 if i else AT_THE_START
            self._note(typed[i : i + 2][::-1], (i, i + 2, SWAPPED + extra, b""))
            if len(three := typed[i : i + 3]) == 3:
                self._note(three[::-1], (i, i + 3, SWAPPED_APART + extra, b""))
                for turned in three[1:] + three[:1], three[2:] + three[:2]:
                    self._note(turned, (i, i + 3, MOVED + extra, b""))

    def _note_respellings(self) -> None:
        typed, ways = self._typed, english.ways()
        padded = typed + bytes([english.END])
        for i in range(len(typed)):
            for end in range(i + 1, min(i + _LONGEST_RUN, len(typed)) + 1):
                for way, others in ways.get(typed[i:end], ()):
                    if way.before and padded[end] not in way.before:
                        continue
                    written = RESPELT + PER_RARELY_WRITTEN * way.rarely_written
                    for tiles, _, rarely_read, before in others:
                        self._note(tiles, (i, end, written + PER_RARELY_READ * rarely_read, before))

    def _note(self, tiles: Tiles, run: Run) -> None:
        runs = self._runs
        if tiles in runs:
            runs[tiles].append(run)
            return
        runs[tiles] = [run]
        # With every ending of a run a key too, `cost` can stop looking back at the first miss.
        while (tiles := tiles[1:]) and tiles not in runs:
            runs[tiles] = []


def _shared_ends(a: Tiles, b: Tiles) -> tuple[int, int]:
    """How many tiles at each end need no comparing. One shared tile stays, as part of a run."""
    shorter = min(len(a), len(b))
    head = tail = 0
    while head < shorter and a[head] == b[head]:
        head += 1
    while tail < shorter - head and a[~tail] == b[~tail]:
        tail += 1
    return head and head - 1, tail and tail - 1
