"""Rackwise: every word from a rack of letters.

>>> import solver
>>> [row.word for row in solver.anagrams("aelpp")]
['APPLE', 'APPEL', 'PEPLA']

The names in `__all__` are the public interface; the modules behind them are not.
Each is imported on first use, so that a page pays only for the features it shows.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solver.board.moves import Moves, moves
    from solver.board.replay import Replay, replay
    from solver.errors import RackwiseError
    from solver.play.bag import Drawn, draw
    from solver.play.puzzle import Puzzles, puzzle
    from solver.search.check import Checked, check
    from solver.search.completion import complete, suggest
    from solver.search.records import Bingos, Word, Words
    from solver.search.words import anagrams, bingos, match, words
    from solver.text.cryptogram import Readings, cryptogram
    from solver.text.hidden import Hidden, hidden
    from solver.text.phrases import phrases
    from solver.text.phrases.answer import Phrases

__all__ = [
    "Bingos",
    "Checked",
    "Drawn",
    "Hidden",
    "Moves",
    "Phrases",
    "Puzzles",
    "RackwiseError",
    "Readings",
    "Replay",
    "Word",
    "Words",
    "anagrams",
    "bingos",
    "check",
    "complete",
    "cryptogram",
    "draw",
    "hidden",
    "match",
    "moves",
    "phrases",
    "puzzle",
    "replay",
    "suggest",
    "words",
]

_NAMES = {
    "errors": ["RackwiseError"],
    "search.check": ["Checked", "check"],
    "search.completion": ["complete", "suggest"],
    "search.records": ["Bingos", "Word", "Words"],
    "search.words": ["anagrams", "bingos", "match", "words"],
    "text.cryptogram": ["Readings", "cryptogram"],
    "text.hidden": ["Hidden", "hidden"],
    "text.phrases": ["phrases"],
    "text.phrases.answer": ["Phrases"],
    "board.moves": ["Moves", "moves"],
    "board.replay": ["Replay", "replay"],
    "play.bag": ["Drawn", "draw"],
    "play.puzzle": ["Puzzles", "puzzle"],
}
_HOMES = {name: f"solver.{module}" for module, names in _NAMES.items() for name in names}

if not TYPE_CHECKING:  # Seen by a type checker, this would make every misspelt name valid.

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'solver' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(_HOMES[name]), name)
        return value


def __dir__() -> list[str]:
    return sorted(__all__)
