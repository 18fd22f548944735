"""Slots: the stretches of a row or column that a word could fill, each with a ceiling on its score.

A slot is a run of a line's empty squares that touches a tile, with the tiles between and beside
them. Its score is a constant plus a weight for each square times the points of the tile put there,
so the rack's best tiles give a ceiling without any word being looked at.

A slot's key is one integer: minus its ceiling, then its direction, line, first empty square and
number of tiles. Sorting keys puts the most promising first, and breaks ties by place.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from solver.board.notation import Hand, Square
from solver.board.position import LETTER_FACTORS, WORD_FACTORS, Position
from solver.board.vocabulary import Vocabulary
from solver.tiles.alphabet import Tiles

PLACE_BITS = 16
PLACE = (1 << PLACE_BITS) - 1

_RUN = re.compile(rb"[^\0]+")

Cross = tuple[Tiles, int, int]
"""For a square with tiles across the line: the letters that the rack may put there, the points of
those tiles, and the most points that a fitting tile has."""


class Line(NamedTuple):
    """A row or a column. `empties` are places along it, between a -1 and the line's length."""

    tiles: Tiles
    values: bytes
    letter_factors: bytes
    word_factors: bytes
    crosses: dict[int, Cross]
    empties: list[int]


@lru_cache(maxsize=8)
def _factors(premiums: str) -> tuple[bytes, bytes]:
    return (
        bytes([LETTER_FACTORS.get(premium, 1) for premium in premiums]),
        bytes([WORD_FACTORS.get(premium, 1) for premium in premiums]),
    )


def lines(position: Position, hand: Hand, words: Vocabulary) -> dict[int, Line]:
    """The lines that a move could lie on. Rows are numbered from 0, and columns from 32."""
    size, found = position.size, {}
    letter_factors, word_factors = _factors(position.premiums)
    for down in (False, True):
        for number, crosses in enumerate(_crosses(position, hand, words, down)):
            along = position.line(number, down)
            tiles = position.tiles[along]
            opening = position.is_empty and number == position.game.start[down]
            if crosses or opening or any(tiles):
                empties = [-1, *[at for at, code in enumerate(tiles) if not code], size]
                factors = letter_factors[along], word_factors[along]
                found[down << 5 | number] = Line(
                    tiles, position.values[along], *factors, crosses, empties
                )
    return found


def _crosses(
    position: Position, hand: Hand, words: Vocabulary, down: bool
) -> list[dict[int, Cross]]:
    size, points, known = position.size, position.game.points, words.gaps
    crosses: list[dict[int, Cross]] = [{} for _ in range(size)]
    not_held = bytes(range(256)).translate(None, hand)
    has_blank = 0 in hand
    for number in range(size):
        across = position.line(number, not down)
        tiles, values = position.tiles[across], position.values[across]
        for run in _RUN.finditer(tiles):
            for gap in (run.start() - 1, run.end()):
                if 0 <= gap < size and number not in crosses[gap]:
                    start = tiles.rfind(0, 0, gap) + 1
                    if (end := tiles.find(0, gap + 1)) < 0:
                        end = size
                    if (letters := known.get(gapped := tiles[start:end])) is None:
                        letters = words.fillers(gapped)
                    held = letters.translate(None, not_held)
                    crosses[gap][number] = (
                        letters if has_blank else held,
                        sum(values[start:end]),
                        max(held.translate(points)) if held else 0,
                    )
    return crosses


def slot_keys(
    position: Position, hand: Hand, found: dict[int, Line], scale: int, extras: Sequence[int]
) -> list[int]:
    """Every slot, in order. A ceiling is `scale` times a score, plus `extras[tiles played]`."""
    values = sorted(hand.translate(position.game.points), reverse=True)
    best_of, most, highest = [0, *accumulate(values)], len(hand), values[0]
    keys: list[int] = []
    for number, (_, on_board, letter_factors, word_factors, crosses, empties) in found.items():
        opening = position.game.start[number < 32] if position.is_empty else -1
        squares: list[tuple[int, int, int, int] | None] = []
        for n in range(1, len(empties) - 1):
            at, following = empties[n], empties[n + 1]
            letter, word = letter_factors[at], word_factors[at]
            touches = following - empties[n - 1] > 2
            after = sum(on_board[at:following]) if touches else 0
            if at not in crosses:
                squares.append((touches or at == opening, after + (letter - 1) * highest, word, 0))
                continue
            letters, across, top = crosses[at]
            crossed = (across + letter * top) * word
            squares.append((True, after + (letter - 1) * top, word, crossed) if letters else None)
        reach = 0
        for first in range(len(squares) - 1, -1, -1):
            square = squares[first]
            reach = 0 if square is None else most if square[0] else reach - 1
            if reach <= 0:
                continue
            main = sum(on_board[empties[first] + 1 : empties[first + 1]])
            place, factor, others = number << 10 | first << 5, 1, 0
            for count, square in enumerate(squares[first : first + most], 1):
                if square is None:
                    break
                _, points, word, crossed = square
                main += points
                factor *= word
                others += crossed
                if count + reach > most:
                    ceiling = ((main + best_of[count]) * factor + others) * scale + extras[count]
                    keys.append(place + count - (ceiling << PLACE_BITS))
    keys.sort()
    return keys


def keys_at(
    square: Square, position: Position, found: dict[int, Line], keys: list[int]
) -> list[int]:
    """The slots whose moves put a tile on this square or, if it has one, make a word with it."""
    size, wanted = position.size, {divmod(square, position.size)}
    if position.tiles[square]:
        across, down = position.run(square, False), position.run(square, True)
        row, column = divmod(square, size)
        wanted = {(row, across[0] % size - 1), (row, across[-1] % size + 1)}
        wanted |= {(down[0] // size - 1, column), (down[-1] // size + 1, column)}
    places = wanted | {(32 + column, row) for row, column in wanted if column >= 0}

    def covers(key: int) -> bool:
        number, first = key >> 10 & 63, (key >> 5 & 31) + 1
        return any((number, at) in places for at in found[number].empties[first:][: key & 31])

    return list(filter(covers, keys))
