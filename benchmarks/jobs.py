"""The benchmark's job in Python, run inside Pyodide: a rack's total and its best hundred words."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from solver import api
from solver.index.library import open_lexicon
from solver.search.filters import Filters
from solver.search.fit import RackFit
from solver.search.options import Sort
from solver.search.solve import solve
from solver.tiles.game import game
from solver.tiles.rack import parse_rack

KEPT = 100

Outcome = tuple[int, Sequence[Sequence[Any]]]
"""The total, and rows that start with a word, its score and where its blanks are."""


def engine(rack: str, sort: Sort = "length") -> Outcome:
    """From the text of the rack to rows, on the planes."""
    rules = game()
    found = solve(
        RackFit(parse_rack(rack, rules), rules), open_lexicon(None, rules), Filters(), sort, 0, KEPT
    )
    return found.total, found.rows


def scan(rack: str) -> Outcome:
    """Try every word of the dictionary, leaving each as soon as it cannot be made."""
    points, tiles, spare = letter_points(), rack.replace("?", ""), rack.count("?")
    found = []
    for word in words():
        if len(word) > len(rack):
            continue
        left, score = tiles, 0
        blanks: list[int] = []
        for position, letter in enumerate(word):
            if letter in left:
                left = left.replace(letter, "", 1)
                score += points[letter]
            elif len(blanks) < spare:
                blanks.append(position)
            else:
                break
        else:
            found.append((-len(word), -score, word, blanks))
    found.sort()
    return len(found), [(word, -score, blanks) for _, score, word, blanks in found[:KEPT]]


def through_json(rack: str) -> str:
    """What the page's worker does for a request."""
    return api.handle(json.dumps({"op": "words", "q": rack, "limit": KEPT}))


def repeat(job: Callable[..., object], times: int, *arguments: str) -> None:
    """Loop in Python, so that the call from JavaScript is not part of each turn."""
    for _ in range(times):
        job(*arguments)


def outcome(job: Callable[[str], Outcome], rack: str) -> str:
    """An answer as JSON, to compare with the baselines'."""
    total, rows = job(rack)
    return json.dumps({"total": total, "rows": [row[:3] for row in rows]})


@cache
def words() -> list[str]:
    """The list, in alphabetical order."""
    lexicon = open_lexicon(None, game())
    shelves = map(lexicon.shelf, lexicon.sizes)
    return sorted(lexicon.alphabet.spell(w) for s in shelves for w in s.words(range(s.size)))


@cache
def letter_points() -> dict[str, int]:
    """What each letter scores, from A to Z."""
    return {letter: game().points[code] for letter, code in game().alphabet.codes.items()}


def material() -> str:
    """What the JavaScript baselines are built from, as JSON."""
    return json.dumps({"words": words(), "points": list(letter_points().values())})
