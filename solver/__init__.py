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
    from solver.errors import RackwiseError
    from solver.search.check import Checked, check
    from solver.search.completion import complete, suggest
    from solver.search.records import Bingos, Word, Words
    from solver.search.words import anagrams, bingos, match, words

__all__ = [
    "Bingos",
    "Checked",
    "RackwiseError",
    "Word",
    "Words",
    "anagrams",
    "bingos",
    "check",
    "complete",
    "match",
    "suggest",
    "words",
]

_HOMES = {
    "RackwiseError": "solver.errors",
    **dict.fromkeys(["Checked", "check"], "solver.search.check"),
    **dict.fromkeys(["complete", "suggest"], "solver.search.completion"),
    **dict.fromkeys(["Bingos", "Word", "Words"], "solver.search.records"),
    **dict.fromkeys(["anagrams", "bingos", "match", "words"], "solver.search.words"),
    **{name: f"solver.text.{name}" for name in ("cryptogram", "hidden", "phrases")},
    **{name: f"solver.board.{name}" for name in ("moves", "replay")},
    "puzzle": "solver.play.puzzle",
    "draw": "solver.play.bag",
}

if not TYPE_CHECKING:  # Seen by a type checker, this would make every misspelt name valid.

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'solver' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(_HOMES[name]), name)
        return value


def __dir__() -> list[str]:
    return sorted(__all__)
