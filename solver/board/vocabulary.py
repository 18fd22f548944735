"""The words that a player may make: a list, perhaps cut down to its common or unblocked words."""

from collections.abc import Sequence
from functools import lru_cache

from solver.index.lexicon import Lexicon
from solver.index.planes import Mask, at_least, members, without
from solver.index.shelf import Shelf
from solver.tiles.alphabet import Code, Tiles
from solver.tiles.game import Game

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

    def fillers(self, gapped: Tiles) -> Tiles:
        """The letters that make a word in place of the one 0: a square's cross-check."""
        letters, length = b"", len(gapped)
        if length in self.lexicon.sizes:
            shelf = self.lexicon.shelf(length)
            words = self.kept(shelf)
            for position, code in enumerate(gapped):
                if code:
                    words = shelf.at(position, code, words)
            if words:
                rows, gap = shelf.rows, gapped.index(0)
                letters = bytes([rows[place * length + gap] for place in members(words)])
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
