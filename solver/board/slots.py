"""Slots: the stretches of a row or column that a word could fill, each with a ceiling on its score.

The rows and then the columns are laid end to end in one strip, with a wall before and after each.
A slot is a run of the strip's empty squares that touches a tile, with the tiles between and beside
them. Running totals along the strip give its ceiling at once, with no word looked at.

A slot's key is one integer: minus its ceiling, its first empty square, and its number of tiles.
The least key is the most promising slot, and ties go by place.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heapify, heappop, heapreplace
from itertools import accumulate, compress
from operator import mul
from typing import NamedTuple

from solver.board.notation import BLANK_CODE, Hand, Square
from solver.board.position import LETTER_FACTORS, WORD_FACTORS, Position
from solver.board.vocabulary import Vocabulary
from solver.tiles.alphabet import Tiles

COUNT_BITS = 5
PLACE_BITS = 15
COUNT = (1 << COUNT_BITS) - 1
PLACE = (1 << PLACE_BITS) - 1

_RUN = re.compile(rb"[^\0]+")
_IS_EMPTY = b"\1" + bytes(255)
_OPEN, _ANCHOR, _SHUT = 0, 1, 2
_TRIPLE = 32
"""Word premiums are summed as powers: a double is 1, and a triple this."""


class _Layout(NamedTuple):
    """By place on the strip: the square, or -1 for a wall, and its place in the other half."""

    squares: list[Square]
    twins: list[int]
    kinds: bytes
    letter_factors: bytes
    word_factors: bytes
    powers: bytes


@lru_cache(maxsize=8)
def _layout(size: int, premiums: str) -> _Layout:
    rows = [range(n * size, n * size + size) for n in range(size)]
    columns = [range(n, size * size, size) for n in range(size)]
    squares = [-1, *[square for line in rows + columns for square in [*line, -1]]]
    half, stride = size * (size + 1), size + 1
    twins = [
        1 + (half + s % size * stride + s // size if at < half else s // size * stride + s % size)
        for at, s in enumerate(squares)
    ]
    marks = [(premiums + ".")[square] for square in squares]
    return _Layout(
        squares,
        twins,
        bytes([_SHUT if square < 0 else _OPEN for square in squares]),
        bytes([LETTER_FACTORS.get(mark, 1) for mark in marks]),
        bytes([WORD_FACTORS.get(mark, 1) for mark in marks]),
        bytes([{2: 1, 3: _TRIPLE}.get(WORD_FACTORS.get(mark, 1), 0) for mark in marks]),
    )


def _strip(by_square: bytes, size: int) -> bytes:
    rows = [by_square[at : at + size] for at in range(0, size * size, size)]
    return b"\0".join([b"", *rows, *[by_square[n::size] for n in range(size)], b""])


class Slots:
    """`empties` are the places of the walls and empty squares. For those with tiles across the
    line, `crosses` has the letters that the rack may put there and the points of those tiles."""

    def __init__(self, position: Position, hand: Hand, words: Vocabulary) -> None:
        self._position, size = position, position.size
        self.layout = layout = _layout(size, position.premiums)
        self.tiles = tiles = _strip(position.tiles, size)
        self.values = values = _strip(position.values, size)
        self.first_column = size * (size + 1)
        self.crosses: dict[int, tuple[Tiles, int]] = {}
        is_empty = tiles.translate(_IS_EMPTY)
        self.empties = list(compress(range(len(tiles)), is_empty))
        points = position.game.points
        highest = sorted(hand.translate(points), reverse=True)
        self._best_of = [0, *accumulate(highest)]
        self._kinds = kinds = bytearray(layout.kinds)
        # What each place can add to the main word beyond a tile's face value, and to cross words.
        extra = [0, 0, highest[0], 2 * highest[0]]
        main = [
            v if t else extra[f]
            for t, v, f in zip(tiles, values, layout.letter_factors, strict=True)
        ]
        others = [0] * len(tiles)
        not_held, has_blank = bytes(range(256)).translate(None, hand), BLANK_CODE in hand
        walls, twins, letter_factors, word_factors = layout.kinds, layout.twins, *layout[3:5]
        crosses, short, known = self.crosses, words.short_gaps, words.gaps
        for gap in {at for run in _RUN.finditer(tiles) for at in (run.start() - 1, run.end())}:
            if walls[gap]:
                continue
            start, end, at = tiles.rfind(0, 0, gap) + 1, tiles.find(0, gap + 1), twins[gap]
            gapped = tiles[start:end]
            if (
                letters := short.get(gapped, b"") if end - start < 4 else known.get(gapped)
            ) is None:
                letters = words.fillers(gapped)
            held = letters.translate(None, not_held)
            if not (letters := letters if has_blank else held):
                kinds[at] = _SHUT
            kinds[gap], kinds[at] = kinds[gap] or _ANCHOR, kinds[at] or _ANCHOR
            top, across = max(held.translate(points)) if held else 0, sum(values[start:end])
            crosses[at] = letters, across
            main[at] = (letter_factors[at] - 1) * top
            others[at] = (across + letter_factors[at] * top) * word_factors[at]
        if position.is_empty:
            for at in self._places([position.start]):
                kinds[at] = _ANCHOR
        self._main, self._others = list(accumulate(main)), list(accumulate(others))
        self._powers = list(accumulate(map(mul, layout.powers, is_empty)))

    def keys(self, scale: int, extras: Sequence[int], square: Square | None) -> Iterator[int]:
        """In order. A ceiling is `scale` times a score, plus `extras[tiles played]`.

        A slot cannot score more than a longer one from the same square, so unless `extras` favour
        fewer tiles it need not be worked out until that one has been taken.
        """
        empties, main, others, powers = self.empties, self._main, self._others, self._powers
        best_of, lazily = self._best_of, list(extras) == sorted(extras)

        def key(first: int, count: int) -> int:
            before, last = empties[first - 1], empties[first + count] - 1
            score = main[last] - main[before] + best_of[count]
            if power := powers[last] - powers[before]:
                score = score * 3 ** (power // _TRIPLE) << power % _TRIPLE
            ceiling = (score + others[last] - others[before]) * scale + extras[count]
            return (first << COUNT_BITS) + count - (ceiling << PLACE_BITS)

        heap, fewest = [], {}
        for first, least, most in self._ranges(square):
            if lazily:
                fewest[first] = least
                heap.append(key(first, most))
            else:
                heap += [key(first, count) for count in range(least, most + 1)]
        heapify(heap)
        while heap:
            yield (best := heap[0])
            first, count = (best & PLACE) >> COUNT_BITS, best & COUNT
            if lazily and count > fewest[first]:
                heapreplace(heap, key(first, count - 1))
            else:
                heappop(heap)

    def _ranges(self, square: Square | None) -> list[tuple[int, int, int]]:
        """Each empty square that a slot can start on, with its fewest and most tiles."""
        held, found = len(self._best_of) - 1, []
        kinds = bytes(map(self._kinds.__getitem__, self.empties))
        wall = 0
        while (anchor := kinds.find(_ANCHOR, wall)) >= 0:
            after, wall = kinds.rfind(_SHUT, 0, anchor), kinds.find(_SHUT, anchor)
            for first in range(
                max(after + 1, anchor - held + 1), kinds.rfind(_ANCHOR, 0, wall) + 1
            ):
                if first > anchor:
                    anchor = kinds.find(_ANCHOR, first)
                if anchor - first < held:
                    room = wall - first
                    found.append((first, anchor - first + 1, held if held < room else room))
        if square is None:
            return found
        wanted = [self.empties.index(at) for at in self._places(self._completing(square))]
        ranges = []
        for first, least, most in found:
            needed = min([n - first + 1 for n in wanted if n >= first], default=most + 1)
            if needed <= most:
                ranges.append((first, max(least, needed), most))
        return ranges

    def _completing(self, square: Square) -> list[Square]:
        """The empty squares where a tile would make a word on this one."""
        tiles = self.tiles
        if not self._position.tiles[square]:
            return [square]
        ends = [
            end
            for at in self._places([square])
            for end in (tiles.rfind(0, 0, at), tiles.find(0, at))
        ]
        return [self.layout.squares[at] for at in ends if not self.layout.kinds[at]]

    def _places(self, squares: list[Square]) -> list[int]:
        in_rows = [1 + square + square // self._position.size for square in squares]
        return in_rows + [self.layout.twins[at] for at in in_rows]
