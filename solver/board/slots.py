"""Slots: the stretches of a row or column that a word could fill, each with a ceiling on its score.

A slot is a run of the strip's empty squares that touches a tile, with the tiles between and beside
them. A board has about 500, so they are worked out together, in one big integer with a 64-bit lane
for each empty square. Shifting it by a lane gives every slot its next square at once.

A slot's key is one integer: minus its ceiling, its first empty square, and its number of tiles.
The least key is the most promising slot, and ties go by place.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from heapq import heapify, heappop
from itertools import accumulate, compress
from struct import pack, unpack

from solver.board.notation import BLANK_CODE, Hand, Square
from solver.board.position import Position
from solver.board.strip import WALL, layout_of, places_of, strip_of
from solver.board.vocabulary import Vocabulary
from solver.tiles.alphabet import Tiles

COUNT_BITS = 5
PLACE_BITS = 15
COUNT = (1 << COUNT_BITS) - 1
PLACE = (1 << PLACE_BITS) - 1

_LANE = 64
_TOP = 1 << 62
"""Keys are counted down from this while they are in lanes, which cannot be negative."""
# A lane starts as three sums of 16 bits, and flags. The sums are the points of the tiles that
# follow, the most that a letter premium can add, and the most that the cross word can score.
_SUM = 0xFFFF
_PREMIUM, _CROSS_WORD = 16, 32
_OPEN, _ANCHOR, _DOUBLE, _TRIPLE, _WANTED = (1 << bit for bit in range(48, 53))
_IS_EMPTY = b"\1" + bytes(255)


class Slots:
    """`empties` are the places of the walls and empty squares. For those with tiles across the
    line, `crosses` has the letters that the rack may put there and the points of those tiles."""

    def __init__(self, position: Position, hand: Hand, words: Vocabulary) -> None:
        self._size = size = position.size
        self.layout = layout_of(size, position.premiums)
        self.tiles, self.values = strip_of(position.tiles, size), strip_of(position.values, size)
        self.first_column = size * (size + 1)
        self.crosses: dict[int, tuple[Tiles, int]] = {}
        self._is_empty = self.tiles.translate(_IS_EMPTY)
        self.empties = list(compress(range(len(self.tiles)), self._is_empty))
        self.filled = list(compress(range(len(self.tiles)), self.tiles))
        highest = sorted(hand.translate(position.game.points), reverse=True)
        self._best_of = list(accumulate(highest))
        self._lanes = list(_bare_lanes(size, position.premiums, highest[0]))
        if position.is_empty:
            for at in places_of(position.start, size):
                self._lanes[at] |= _ANCHOR
        self._cross_check(hand, highest[0], words)

    def _cross_check(self, hand: Hand, highest: int, words: Vocabulary) -> None:
        """A gap beside a tile is an anchor, and the word that it would complete is a cross word
        for its twin."""
        tiles, values, lanes, crosses = self.tiles, self.values, self._lanes, self.crosses
        _, twins, letter_factors, word_factors = self.layout
        not_held, has_blank = bytes(range(256)).translate(None, hand), BLANK_CODE in hand
        points, short = words.game.points, words.short_gaps
        empty = int.from_bytes(self._is_empty, "little")
        gaps = (empty ^ empty & (empty << 8 | 1) & empty >> 8).to_bytes(len(tiles), "little")
        for gap in compress(range(len(tiles) - 1), gaps):
            start = tiles.rfind(0, 0, gap) + 1 if tiles[gap - 1] else gap
            end, across = gap + 1, 0
            if tiles[end]:
                end = tiles.find(0, end)
                across = sum(values[gap:end])
            lanes[gap] |= across | _ANCHOR
            if (at := twins[gap]) == gap:
                continue  # A wall.
            if start < gap:
                across += sum(values[start:gap])
            gapped = tiles[start:end]
            letters = short.get(gapped, b"") if end - start < 4 else words.fillers(gapped)
            held = letters and letters.translate(None, not_held)
            if not (letters if has_blank else held):
                lanes[at] ^= _OPEN
                continue
            crosses[at] = letters if has_blank else held, across
            top, times = max(held.translate(points)) if held else 0, letter_factors[at]
            lanes[at] = (
                lanes[at] + ((across + times * top) * word_factors[at] << _CROSS_WORD) | _ANCHOR
            )
            if times > 1:
                lanes[at] -= (times - 1) * (highest - top) << _PREMIUM

    def keys(self, scale: int, extras: Sequence[int], square: Square | None) -> Iterator[int]:
        """In order. A ceiling is `scale` times a score, plus `extras[tiles played]`."""
        for at in self._completing(square):
            self._lanes[at] |= _WANTED
        size = len(self.empties)
        lanes = _joined(size, *compress(self._lanes, self._is_empty))
        ones, places = _constants(size)
        sums = ones * _SUM
        is_open, anchor, double, triple, wanted = (
            ((flags := lanes >> flag.bit_length() - 1 & ones) << _LANE) - flags
            for flag in (_OPEN, _ANCHOR, _DOUBLE, _TRIPLE, _WANTED)
        )
        gain, cross = (lanes & sums) + (lanes >> _PREMIUM & sums), lanes >> _CROSS_WORD & sums
        main, others = (lanes & sums) << _LANE, 0  # The tiles before the first square.
        whole, joined, using = is_open, 0, is_open if square is None else 0
        doubles: list[int] = []
        triples: list[int] = []
        heap: list[int] = []
        for count, best in enumerate(self._best_of, 1):
            behind = _LANE * (count - 1)
            whole &= is_open >> behind
            joined |= anchor >> behind
            using = using | wanted >> behind if wanted else using
            main += gain >> behind
            others += cross >> behind
            score = main + best * ones
            for those in _tallied(doubles, double >> behind & whole):
                score += score & those
            for those in _tallied(triples, triple >> behind & whole):
                score += (score & those) << 1
            base = places + ones * (_TOP + count - (extras[count] << PLACE_BITS))
            keys = base - (score + others) * (scale << PLACE_BITS) & whole & joined & using
            heap += filter(None, unpack(f"<{size}Q", keys.to_bytes(8 * size, "little")))
        heapify(heap)
        while heap:
            yield heappop(heap) - _TOP

    def _completing(self, square: Square | None) -> list[int]:
        """The places where a tile would make a word on this square."""
        if square is None:
            return []
        tiles, both = self.tiles, places_of(square, self._size)
        ends = [end for at in both for end in (tiles.rfind(0, 0, at + 1), tiles.find(0, at))]
        return [*ends, *[self.layout.twins[end] for end in ends]]


@lru_cache(maxsize=32)
def _bare_lanes(size: int, premiums: str, highest: int) -> tuple[int, ...]:
    squares, _, letter_factors, word_factors = layout_of(size, premiums)
    return tuple(
        0
        if square == WALL
        else _OPEN | (letter - 1) * highest << _PREMIUM | (0, 0, _DOUBLE, _TRIPLE)[word]
        for square, letter, word in zip(squares, letter_factors, word_factors, strict=True)
    )


def _constants(size: int) -> tuple[int, int]:
    """A 1 in each of so many lanes, and each lane's number as a key has it."""
    ones, places = _most_constants()
    return ones & (every := (1 << _LANE * size) - 1), places & every


@cache
def _most_constants() -> tuple[int, int]:
    most = 1 << PLACE_BITS - COUNT_BITS
    return _joined(most, *[1] * most), _joined(most, *range(0, PLACE, COUNT + 1))


def _joined(size: int, *lanes: int) -> int:
    return int.from_bytes(pack(f"<{size}Q", *lanes), "little")


def _tallied(levels: list[int], more: int) -> list[int]:
    """`levels[n]` is the lanes that have been counted more than n times. This counts `more`."""
    for n, level in enumerate(levels):
        levels[n], more = level | more, level & more
    if more:
        levels.append(more)
    return levels
