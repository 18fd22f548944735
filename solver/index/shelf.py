"""A shelf: all the words of one length, in alphabetical order, and their bit planes.

The planes are the words' signatures turned on their side. `more[code][k]` is the mask of the
words that hold more than k of a letter, so a question about letter counts is a few operations on
whole planes, with no word looked at. Planes are derived when first needed.
"""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property

from solver.index.planes import Mask, Number, sliced, without
from solver.tiles.alphabet import MAX_TILES, Code, Tiles

MAX_COMMONNESS = 100
COMMON = 50
"""The commonness from which a word counts as common."""


class Shelf:
    """`rows` is the words end to end; `commonness` has a byte for each, or is None if unknown."""

    def __init__(self, length: int, rows: bytes, commonness: bytes | None, letters: int) -> None:
        self.length = length
        self.rows = rows
        self.commonness = commonness
        self.size = len(rows) // length
        self.everyone: Mask = (1 << self.size) - 1
        self.code_width = letters.bit_length()
        self._letters = letters
        self._among: tuple[frozenset[Tiles], Mask] = (frozenset(), 0)

    def __repr__(self) -> str:
        return f"<Shelf of {self.size} words of length {self.length}>"

    def words(self, indexes: Iterable[int]) -> list[Tiles]:
        """The words at these places."""
        rows, length = self.rows, self.length
        return [rows[(start := index * length) : start + length] for index in indexes]

    def find(self, word: Tiles) -> int | None:
        """A word's place, if it is here."""
        place = bisect_left(range(self.size), word, key=lambda index: self.words([index])[0])
        return place if self.words([place]) == [word] and word else None

    def among(self, words: frozenset[Tiles]) -> Mask:
        """Those of the words that are here. The last set asked about is remembered."""
        if self._among[0] is not words:
            places = [self.find(word) for word in words if len(word) == self.length]
            self._among = words, sum(1 << place for place in places if place is not None)
        return self._among[1]

    def ratings(self, indexes: list[int]) -> list[int] | list[None]:
        """The commonness of the words at these places."""
        commonness = self.commonness
        return [commonness[index] for index in indexes] if commonness else [None] * len(indexes)

    def column(self, position: int) -> Tiles:
        """Every word's tile at this position."""
        return self.rows[position :: self.length]

    @cached_property
    def codes(self) -> list[Number]:
        """For each position, the code of the tile there. A plane a letter would be 5 times this."""
        return [sliced(self.column(position), self.code_width) for position in range(self.length)]

    @cached_property
    def more(self) -> list[list[Mask]]:
        """`more[code][k]`: the words with more than k of this letter. Never None, only 0."""
        more = [[0] * (MAX_TILES + 1) for _ in range(self._letters + 1)]
        for position in range(self.length):
            for code, here in self._by_letter(position):
                counts, k = more[code], 0
                while here:
                    counts[k], here = counts[k] | here, counts[k] & here
                    k += 1
        return more

    @cached_property
    def commonness_planes(self) -> Number:
        """Each word's commonness, 0 where it is unknown."""
        return sliced(self.commonness or b"\0", MAX_COMMONNESS.bit_length())

    def at(self, position: int, code: Code, among: Mask) -> Mask:
        """The words of `among` that have this letter at this position."""
        for bit, plane in enumerate(self.codes[position]):
            among = among & plane if code >> bit & 1 else without(among, plane)
        return among

    def _by_letter(self, position: int) -> list[tuple[Code, Mask]]:
        """The shelf split by the letter at a position, one bit of the code at a time."""
        parts = [(0, self.everyone)]
        for bit, plane in enumerate(self.codes[position]):
            halves = []
            for code, words in parts:
                ones = words & plane
                halves += [(code, words ^ ones), (code | 1 << bit, ones)]
            parts = [half for half in halves if half[1]]
        return parts
