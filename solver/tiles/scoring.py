"""What words score when made from a rack, off the board.

A real tile is used before a blank, a blank scores nothing, and of repeated letters the last is
the blank. The interpreter costs more than the work, so a page of words is joined into one string
and scored in a few calls over all of it.

>>> from solver.tiles.game import game
>>> tiles = game().alphabet.tiles
>>> scores_and_blanks([tiles("pizza"), tiles("zap")], tiles("piza"), game())
([15, 14], [(3,), ()])
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from solver.tiles.alphabet import BREAK, Code, Tiles
from solver.tiles.game import Game

Positions = tuple[int, ...]


def scores(words: Sequence[Tiles], game: Game) -> list[int]:
    """The face value of each word."""
    return _sums(BREAK.join(words), game) if words else []


def scores_and_blanks(
    words: Sequence[Tiles], held: Tiles, game: Game
) -> tuple[list[int], list[Positions]]:
    """Each word's score, and where it needs blanks because `held` runs out."""
    if not words:
        return [], []
    joined = BREAK.join(words) + BREAK
    size = len(joined)
    ends = _flags(joined, _only(BREAK[0]))
    blanks = _uncovered(joined, held, ends) ^ ends
    real = int.from_bytes(joined, "little") & ~(blanks * 0xFF)
    marks = (blanks | ends * 0xFF).to_bytes(size, "little")
    return (
        _sums(real.to_bytes(size, "little")[:-1], game),
        list(map(_positions, marks[:-1].split(BREAK))),
    )


def _uncovered(joined: Tiles, held: Tiles, ends: int) -> int:
    """A flag for each tile that `held` cannot supply, and for each word's end.

    `flags & (flags - 1)` clears the lowest flag. Taking away a 1 at the start of every word does
    that in all of them at once, and the flag at a word's end keeps the borrow out of the next.
    """
    starts = (ends << 8 | 1) ^ 1 << 8 * len(joined)
    not_held = bytearray(b"\1" * 256)
    uncovered = 0
    for code in set(held):
        not_held[code] = 0
        flags = _flags(joined, _only(code)) | ends
        for _ in range(held.count(code)):
            flags = flags & (flags - starts) | ends
        uncovered |= flags
    return uncovered | _flags(joined, not_held)


def _flags(joined: Tiles, table: bytes | bytearray) -> int:
    """An integer with a byte for each tile, the first tile's lowest."""
    return int.from_bytes(joined.translate(table), "little")


@cache
def _only(code: Code) -> bytes:
    return bytes([other == code for other in range(256)])


def _sums(joined: Tiles, game: Game) -> list[int]:
    return list(map(sum, joined.translate(game.points).split(BREAK)))


@lru_cache(maxsize=4096)
def _positions(flags: bytes) -> Positions:
    return tuple([position for position, flag in enumerate(flags) if flag])
