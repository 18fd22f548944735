"""What words score when made from a rack, off the board.

A real tile is used before a blank, a blank scores nothing, and of repeated letters the last is
the blank. A page of words is scored in a few calls over all of them, because the interpreter
costs more than the work.

>>> from solver.tiles.game import game
>>> tiles = game().alphabet.tiles
>>> scores_and_blanks([tiles("pizza"), tiles("zap")], tiles("piza"), game())
([15, 14], [(3,), ()])
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from operator import sub

from solver.tiles.alphabet import BREAK, Tiles
from solver.tiles.game import Game

Positions = tuple[int, ...]

_COVERED = b"\0"
_IS_BLANK = _COVERED + b"\1" * 254 + BREAK


def scores(words: Sequence[Tiles], game: Game) -> list[int]:
    """The face value of each word."""
    return _sums(BREAK.join(words), game) if words else []


def scores_and_blanks(
    words: Sequence[Tiles], held: Tiles, game: Game
) -> tuple[list[int], list[Positions]]:
    """Each word's score, and where it needs blanks because `held` runs out."""
    if not words:
        return [], []
    uncovered = iter(words)
    for code in held:
        uncovered = map(
            bytes.replace, uncovered, repeat(bytes([code])), repeat(_COVERED), repeat(1)
        )
    blanks = BREAK.join(uncovered)
    return (
        list(map(sub, scores(words, game), _sums(blanks, game))),
        list(map(_positions, blanks.translate(_IS_BLANK).split(BREAK))),
    )


def _sums(joined: Tiles, game: Game) -> list[int]:
    return list(map(sum, joined.translate(game.points).split(BREAK)))


@lru_cache(maxsize=4096)
def _positions(flags: bytes) -> Positions:
    return tuple([position for position, flag in enumerate(flags) if flag])
