"""The words that a player may make: a list, perhaps cut down to its common or unblocked words."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from solver.index.lexicon import Lexicon
from solver.index.planes import Mask, at_least, members, without
from solver.index.shelf import Shelf
from solver.tiles.alphabet import Code, Tiles
from solver.tiles.game import Game

_MOST_TO_PEEL = 5
_MOST_GAPS = 20_000
_MOST_TILES_TO_SPLIT = 1_000_000


class Vocabulary:
    """Get one from `vocabulary`, so that what it has worked out is kept."""

    def __init__(
        self, game: Game, lexicon: Lexicon, min_commonness: int, blocked: frozenset[Tiles]
    ) -> None:
        self.game, self.lexicon = game, lexicon
        self._min_commonness = min_commonness if lexicon.has_commonness else 0
        self._blocked = blocked
        self._kept: dict[int, Mask] = {}
        self.gaps: dict[Tiles, Tiles] = {}
        """What `fillers` has answered."""

    def __contains__(self, word: Tiles) -> bool:
        if len(word) not in self.lexicon.sizes:
            return False
        shelf = self.lexicon.shelf(len(word))
        if 1 < len(word) < 4:
            return word[0] in self.short_gaps.get(b"\0" + word[1:], b"")
        words = self.kept(shelf)
        for position, code in enumerate(word):
            words = shelf.at(position, code, words)
        return bool(words)

    def kept(self, shelf: Shelf) -> Mask:
        """The words of a shelf that may be made."""
        if (words := self._kept.get(shelf.length)) is None:
            words = shelf.everyone
            if self._min_commonness:
                words = at_least(shelf.commonness_planes, self._min_commonness, words)
            if self._blocked:
                words = without(words, shelf.among(self._blocked))
            for code in self.game.unplayable:
                words = without(words, shelf.more[code][0])
            self._kept[shelf.length] = words
        return words

    @cached_property
    def short_gaps(self) -> dict[Tiles, Tiles]:
        """`fillers` for every word of two or three tiles, which most cross words are."""
        gaps: dict[Tiles, Tiles] = {}
        for shelf in self.lexicon.shelves(2, 3):
            for word in shelf.words(members(self.kept(shelf))):
                for n in range(shelf.length):
                    gapped = word[:n] + b"\0" + word[n + 1 :]
                    gaps[gapped] = gaps.get(gapped, b"") + word[n : n + 1]
        return gaps

    def fillers(self, gapped: Tiles) -> Tiles:
        """The letters that make a word in place of the one 0: a square's cross-check."""
        letters, length = b"", len(gapped)
        if length in self.lexicon.sizes:
            shelf = self.lexicon.shelf(length)
            words = self.kept(shelf)
            for position, code in enumerate(gapped):
                if code and not (words := shelf.at(position, code, words)):
                    break
            if words:
                rows, gap = shelf.rows, gapped.index(0)
                letters = bytes([rows[place * length + gap] for place in few_members(words)])
        if len(self.gaps) >= _MOST_GAPS:
            self.gaps.clear()
        self.gaps[gapped] = letters
        return letters


@lru_cache(maxsize=6)
def vocabulary(
    game: Game, lexicon: Lexicon, min_commonness: int = 0, blocked: frozenset[Tiles] = frozenset()
) -> Vocabulary:
    """The limits hold for cross words too. A list with no commonness keeps all its words."""
    return Vocabulary(game, lexicon, min_commonness, blocked)


def few_members(mask: Mask) -> list[int]:
    """`members`, in any order. Peeling off the top bit is quicker while there are very few."""
    found: list[int] = []
    while mask and len(found) < _MOST_TO_PEEL:
        found.append(top := mask.bit_length() - 1)
        mask ^= 1 << top
    return found + members(mask) if mask else found


class _Column(dict[Code, Mask]):
    """For a shelf too large to keep a plane for each letter: those that one search asks for."""

    def __init__(self, shelf: Shelf, position: int) -> None:
        self._shelf, self._position = shelf, position

    def __missing__(self, code: Code) -> Mask:
        words = self[code] = self._shelf.at(self._position, code, self._shelf.everyone)
        return words


Columns = Sequence[list[Mask] | _Column]


def columns(shelf: Shelf) -> Columns:
    """`columns(shelf)[position][code]` is the words with that letter there."""
    if len(shelf.rows) > _MOST_TILES_TO_SPLIT:
        return [_Column(shelf, position) for position in range(shelf.length)]
    return list(map(shelf.by_letter, range(shelf.length)))
