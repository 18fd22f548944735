"""The family filter's words. They belong to a language, so they apply to any list in it."""

from functools import cache

from solver import data
from solver.errors import RackwiseError
from solver.tiles.alphabet import Alphabet, Tiles


@cache
def blocked_words(alphabet: Alphabet) -> frozenset[Tiles]:
    """The words to hide."""
    try:
        words = data.read(f"{alphabet.id}.blocked").decode().split()
    except OSError:
        raise RackwiseError(
            "bad_option", f"There is no family filter for {alphabet.name}."
        ) from None
    return frozenset(map(alphabet.tiles, words))
