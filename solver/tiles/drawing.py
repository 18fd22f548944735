"""How many ways there are to draw a word's tiles from a full bag, blanks included.

Each letter has a polynomial whose x**j counts the ways to draw all but j of its tiles. In their
product, x**j counts the ways that leave j tiles to blanks. A polynomial is packed into one integer,
so that a product is one multiplication.

>>> from solver.tiles.game import game
>>> ways_to_draw([bytes(sorted(game().alphabet.tiles("retains")))], game())
[3006072]
"""

from collections.abc import Iterable
from functools import cache
from math import comb

from solver.tiles.alphabet import Code, Tiles
from solver.tiles.game import BLANK, Game


def ways_to_draw(alphagrams: Iterable[Tiles], game: Game) -> list[int]:
    """For each word, given with its tiles in order."""
    blanks = game.bag.get(BLANK, 0)
    width = sum(game.bag.values()) + 1  # No count reaches the number of subsets of the bag.
    kept = (1 << width * (blanks + 1)) - 1
    # One more product gathers the sum of C(blanks, j) times x**j's count into the top term.
    gather = sum(comb(blanks, j) << width * (blanks - j) for j in range(blanks + 1))

    @cache
    def factor(code: Code, needed: int) -> int:
        in_bag = game.bag.get(game.alphabet.letters[code - 1], 0)
        most = 0 if code in game.unplayable else min(needed, blanks)
        return sum(comb(in_bag, needed - j) << width * j for j in range(most + 1))

    @cache
    def product(tiles: Tiles) -> int:
        """Alphagrams share their starts, so most of this is looked up."""
        if not tiles:
            return gather
        start = tiles.rstrip(tiles[-1:])
        return product(start) * factor(tiles[-1], len(tiles) - len(start)) & kept

    return [product(tiles) >> width * blanks for tiles in alphagrams]
