"""The bag. Loose tiles are their faces, with `BLANK` for a blank, so that they save as JSON.

>>> from solver.play.chance import Chance
>>> from solver.tiles.game import game
>>> rack, bag = refilled(["Q"], Chance(1).shuffled(full_bag(game())), 7)
>>> len(rack), len(bag)
(7, 94)
"""

from collections.abc import Iterable, Sequence

from solver.tiles.game import BLANK, Game


def full_bag(game: Game) -> list[str]:
    """Every tile, in the alphabet's order and then the blanks, however the rules list them."""
    return [face for face in (*game.alphabet.letters, BLANK) for _ in range(game.bag.get(face, 0))]


def refilled(rack: Sequence[str], bag: Sequence[str], size: int) -> tuple[list[str], list[str]]:
    """The rack made up to `size` from the front of the bag, as far as that goes, and the rest."""
    wanted = max(0, size - len(rack))
    return [*rack, *bag[:wanted]], list(bag[wanted:])


def as_typed(faces: Iterable[str]) -> str:
    """Tiles as a rack is typed.

    >>> as_typed(["CH", "A", "?"])
    '[CH]A?'
    """
    return "".join([face if len(face) == 1 else f"[{face}]" for face in faces])
