"""Finding one shelf's words in a run of letters. Each way takes time in proportion to the run."""

from collections.abc import Iterator

from solver.index.planes import Mask
from solver.index.shelf import Shelf
from solver.text.script import in_parts
from solver.tiles.alphabet import BREAK, Tiles

_STEP = 4000
_FEW_WORDS = 24
_WORDS_A_LOOK_UP = 60
"""Looking one run up on a shelf costs as much as putting this many words in a set."""
_LONG_GAP = 2000


def side_by_side(
    letters: Tiles, shelf: Shelf, allowed: Mask, backwards: bool
) -> Iterator[tuple[float, list[int]]]:
    """Where words start, overlaps included: in order, a few at a time, with the share done.

    Backwards, a word starts at its last letter.
    """
    length, step = shelf.length, -1 if backwards else 1
    starts = len(letters) - length + 1
    words: set[Tiles] = set()
    if starts * _WORDS_A_LOOK_UP < shelf.size:
        for start in range(starts):
            run = letters[start : start + length]
            if (place := shelf.find(run[::step])) is not None and allowed >> place & 1:
                words.add(run)
            yield 0.0, []
    else:
        for places in in_parts(allowed):
            words.update(BREAK.join(shelf.words(places))[::step].split(BREAK))
            yield 0.0, []
    for low in range(0, starts if words else 0, _STEP):
        high = min(starts, low + _STEP)
        if len(words) > _FEW_WORDS:
            found = [n for n in range(low, high) if letters[n : n + length] in words]
        else:
            found = []
            for word in words:
                start = low - 1
                while (start := letters.find(word, start + 1, high + length - 1)) >= 0:
                    found.append(start)
            found.sort()
        yield high / starts, found


class Subsequences:
    """Takes each letter of a word at its first chance, which finds the word if any choice would."""

    def __init__(self, letters: Tiles, start: int, end: int) -> None:
        self._letters, self._start, self._end = letters, start, end
        self.span = (start, end)
        self._after: dict[int, int] = {}
        self._gaps: dict[int, list[tuple[int, int]]] = {}

    def positions(self, word: Tiles) -> list[int]:
        """Empty if the word is not there."""
        found, at, known = [], self._start, self._after
        for code in word:
            after = known.get(at << 8 | code)
            if after is None:
                after = known[at << 8 | code] = self._next(at, code) + 1
            if not after:
                return []
            found.append(after - 1)
            at = after
        return found

    def count(self, code: int, most: int) -> int:
        """How often a letter is there, up to `most`."""
        at = self._start
        for count in range(most):
            if not (at := self._next(at, code) + 1):
                return count
        return most

    def _next(self, at: int, code: int) -> int:
        """A long stretch without the letter is remembered, so that it is not read again."""
        gaps = self._gaps.setdefault(code, [])
        near = self._letters.find(code, at, min(self._end, at + _LONG_GAP))
        if near >= 0:
            return near
        for start, end in gaps:
            if start <= at + _LONG_GAP and at <= end:
                break
        else:
            end = self._letters.find(code, at, self._end) % (self._end + 1)
            gaps.append((at, end))
        return -1 if end == self._end else end
