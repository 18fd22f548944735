"""Solving a rack: count every word on the planes, then decode only the page that was asked for."""

from collections.abc import Callable, Iterable
from itertools import repeat
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from solver.index.lexicon import Lexicon
from solver.index.planes import Mask, members
from solver.index.shelf import Shelf
from solver.search.filters import Filters
from solver.search.fit import Fit
from solver.search.options import Sort
from solver.search.ranking import Order, alphabetical, highest, window
from solver.tiles.alphabet import BREAK, Tiles
from solver.tiles.game import Game
from solver.tiles.rack import Rack
from solver.tiles.scoring import Positions, scores, scores_and_blanks

Row = tuple[str, int, Positions, int | None, Tiles]
"""A word, its score, where its blanks are, its commonness, and its tiles."""

_SCORE, _COMMONNESS, _TILES = itemgetter(1), itemgetter(3), itemgetter(4)


class Solution(NamedTuple):
    """`lengths` counts all the words by length, longest first; `rows` is one page of them."""

    total: int
    lengths: dict[int, int]
    rows: list[Row]


def solve(
    rack: Rack,
    game: Game,
    lexicon: Lexicon,
    filters: Filters,
    sort: Sort = "length",
    offset: int = 0,
    limit: int = 0,
) -> Solution:
    """The words that the rack makes and the filters keep. A `limit` of 0 gives them all."""
    fit = Fit(rack, game)
    shelves, found, lengths = [], [], {}
    for shelf in lexicon.shelves(filters.shortest, min(filters.longest, rack.size)):
        if (words := fit.words(shelf)) and (words := filters.keep(shelf, words)):
            shelves.append(shelf)
            found.append(words)
            lengths[shelf.length] = words.bit_count()
    total = sum(lengths.values())
    stop = min(offset + limit, total) if limit else total
    rows: list[Row] = []
    if sort == "length":  # Shelf by shelf, so that those outside the page are never scored.
        for shelf, words, size in zip(shelves, found, lengths.values(), strict=True):
            if stop > 0 and offset < size:
                rows += _page([shelf], [words], size, fit, "score", offset, stop)
            offset, stop = offset - size, stop - size
    elif offset < stop:
        rows = _page(shelves, found, total, fit, sort, offset, stop)
    return Solution(total, lengths, rows)


def _page(
    shelves: list[Shelf], found: list[Mask], total: int, fit: Fit, sort: Sort, start: int, stop: int
) -> list[Row]:
    order: Order
    key: Callable[[Row], Any]
    if sort == "alphabet":
        order, key = alphabetical, _TILES
    elif sort == "commonness":
        order, key = highest(attrgetter("commonness_planes")), lambda row: _COMMONNESS(row) or 0
    else:
        order, key = highest(fit.score), _SCORE
    rows: list[Row] = []
    for shelf, words in zip(
        shelves, window(shelves, found, total, order, start, stop), strict=True
    ):
        if words:
            rows += _rows(shelf, members(words), fit.rack, fit.game)
    rows.sort(key=key, reverse=sort != "alphabet")  # Stable: ties keep the order of `window`.
    return rows


def _rows(shelf: Shelf, indexes: list[int], rack: Rack, game: Game) -> Iterable[Row]:
    words = shelf.words(indexes)
    blanks: Iterable[Positions]
    if len(rack.tiles) == rack.size:
        points, blanks = scores(words, game), repeat(())
    else:
        points, blanks = scores_and_blanks(words, rack.tiles, game)
    spelled = game.alphabet.spell(BREAK.join(words)).split("\n")
    commonness = map(shelf.commonness.__getitem__, indexes) if shelf.commonness else repeat(None)
    return zip(spelled, points, blanks, commonness, words, strict=False)
