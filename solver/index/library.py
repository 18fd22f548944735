"""Finding the lexicon that a request names: a bundled list, an index file or a word list."""

import os

from solver import data
from solver.errors import RackwiseError, quoted
from solver.index.indexfile import SUFFIX, read_index
from solver.index.lexicon import Lexicon
from solver.tiles.game import Game

_named: dict[str, Lexicon] = {}


def bundled() -> list[str]:
    """The names of the lists that need no file."""
    return [name.removesuffix(SUFFIX) for name in data.names() if name.endswith(SUFFIX)]


def is_bundled(lexicon: Lexicon) -> bool:
    """Is this one of our lists, rather than the user's?"""
    return lexicon in _named.values()


def prepare_more() -> bool:
    """Do a little of the work that later searches would need. False once it is all done."""
    return any(lexicon.prepare_more() for lexicon in _named.values())


def open_lexicon(source: str | os.PathLike[str] | None, game: Game) -> Lexicon:
    """The lexicon with this name or in this file, or else the game's own. A name beats a file."""
    name = game.lexicon if source is None else source
    if isinstance(name, str) and name in _named:
        lexicon = _named[name]
    elif isinstance(name, str) and name in bundled():
        lexicon = _named[name] = read_index(data.read(name + SUFFIX), quoted(name))
    elif source is None:
        raise RackwiseError(
            "unknown_lexicon",
            f"No word list for {game.name} is bundled. Give a file of words as the lexicon.",
        )
    else:
        from solver.index.files import open_file  # Late: the page would pay for pathlib at start.

        lexicon = open_file(os.fspath(source), game.alphabet, known=bundled())
    theirs, ours = lexicon.alphabet, game.alphabet
    if (theirs.id, theirs.letters) != (ours.id, ours.letters):
        raise RackwiseError(
            "wrong_alphabet",
            f"The list {quoted(lexicon.about.name)} is in the alphabet {quoted(theirs.name)}, "
            f"but {game.name} uses {quoted(ours.name)}.",
        )
    return lexicon
