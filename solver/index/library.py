"""Finding the lexicon that a request names: a bundled list, an index file or a word list."""

import os
from functools import lru_cache
from pathlib import Path

from solver import data
from solver.errors import RackwiseError, quoted
from solver.index.indexfile import SUFFIX, looks_like_index, read_index
from solver.index.lexicon import Lexicon
from solver.index.limits import MAX_BYTES, check_list_size
from solver.tiles.alphabet import Alphabet
from solver.tiles.game import Game

BUNDLED = ("en",)

_named: dict[str, Lexicon] = {}


def install(name: str, index: bytes) -> Lexicon:
    """Make an index known by name. The page does this with the lists that it downloads."""
    _named[name] = read_index(index, quoted(name))
    return _named[name]


def prepare_more() -> bool:
    """Do a little of the work that later searches would need. False once it is all done."""
    return any(lexicon.prepare_more() for lexicon in _named.values())


def open_lexicon(source: str | os.PathLike[str] | None, game: Game) -> Lexicon:
    """The lexicon with this name or in this file, or else the game's own. A name beats a file."""
    name = game.lexicon if source is None else source
    if isinstance(name, str) and name in _named:
        lexicon = _named[name]
    elif isinstance(name, str) and name in BUNDLED:
        lexicon = install(name, data.read(name + SUFFIX))
    elif source is None:
        raise RackwiseError(
            "unknown_lexicon",
            f"No word list for {game.name} is bundled. Give a file of words as the lexicon.",
        )
    else:
        lexicon = _open_file(os.fspath(source), game.alphabet)
    theirs, ours = lexicon.alphabet, game.alphabet
    if (theirs.id, theirs.letters) != (ours.id, ours.letters):
        raise RackwiseError(
            "wrong_alphabet",
            f"The list {quoted(lexicon.about.name)} is in the alphabet {quoted(theirs.name)}, "
            f"but {game.name} uses {quoted(ours.name)}.",
        )
    return lexicon


def _open_file(source: str, alphabet: Alphabet) -> Lexicon:
    shown = quoted(source, longest=200)
    try:
        path = Path(source)
        status = path.stat()
        check_list_size(shown, size=status.st_size)
        # A pipe can be read once, and its time changes as it is written to.
        version = (status.st_ino, status.st_size, status.st_mtime_ns) if path.is_file() else ()
        return _read_file(path.absolute(), shown, version, alphabet)
    except RackwiseError:
        raise
    except (FileNotFoundError, ValueError):
        names = ", ".join(BUNDLED)
        problem = f"There is no list or file named {shown}. The bundled lists are: {names}."
    except OSError as error:
        problem = f"Cannot read {shown}: {error.strerror}."
    raise RackwiseError("unknown_lexicon", problem)


@lru_cache(maxsize=4)
def _read_file(path: Path, name: str, version: tuple[int, ...], alphabet: Alphabet) -> Lexicon:
    """`version` is here to be part of the cache's key."""
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    check_list_size(name, size=len(content))
    if looks_like_index(content) or path.suffix == SUFFIX:
        return read_index(content, name)
    from solver.index.wordlist import read_word_list

    return read_word_list(content, name, alphabet)
