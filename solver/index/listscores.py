"""A word list's scores, on whatever scale they come, as commonness."""

import re
from math import log1p

from solver.index.layouts import NUMBER
from solver.index.listnotes import Notes
from solver.index.shelf import MAX_COMMONNESS
from solver.tiles.alphabet import Tiles

_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+")


def score_value(score: str) -> float | None:
    """None for text that is no number. A comma parts thousands if it can, and else decimals."""
    if not NUMBER.fullmatch(score) or len(score) > 30:
        return None
    try:
        return max(0, float(score.replace(",", "" if _THOUSANDS.fullmatch(score) else ".")))
    except ValueError:
        return None


def as_commonness(scores: dict[Tiles, float], notes: Notes) -> dict[Tiles, float]:
    """From 0 to 100. None are left if each is 1, which is how a set of words is written in JSON."""
    top, unit = max(scores.values(), default=0), 1.0
    if top > MAX_COMMONNESS:
        why = "run past 100, so they were taken for counts"
    elif top <= 1 and (least := min(filter(None, scores.values()), default=1)) < 1:
        why, unit = "are fractions, so they were taken for frequencies", least
    else:
        return {} if top == 1 == min(scores.values()) else scores
    notes.guesses.append(f"The scores in {notes.name} {why}.")
    scale = log1p(top / unit)
    return {word: MAX_COMMONNESS * log1p(n / unit) / scale for word, n in scores.items()}
