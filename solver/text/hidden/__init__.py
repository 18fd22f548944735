"""Entries inside a text: side by side across its word breaks, backwards, or spread out in order."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Unpack

from solver.errors import RackwiseError
from solver.index.shelf import COMMON
from solver.index.steps import Steps, answer_of, stretch
from solver.index.written import OR, written
from solver.search.query import page_of, setting
from solver.search.records import Listing
from solver.text.hidden.files import read_text
from solver.text.hidden.hunt import Hit, Hunt
from solver.text.hidden.passage import Passage
from solver.text.ops import OPS, HiddenOptions
from solver.text.script import Script
from solver.tiles.alphabet import Tiles
from solver.tiles.game import Game

MOST_ROWS = 1_000_000

_LONG_TEXT = 20_000
_MOST_EARLY_ROWS = 500


@dataclass(frozen=True, kw_only=True)
class Found:
    """One entry in the text, which holds it from `start` up to `end`, in code points from 0.

    `positions` are those of its letters, in the word's order. `record` names its FASTA record, and
    `index` counts that record's letters before it; both are None for other text.
    """

    word: str
    score: int
    start: int
    end: int
    positions: tuple[int, ...]
    reversed: bool
    common: bool | None
    display: str | None
    record: str | None
    index: int | None


@dataclass(frozen=True, kw_only=True)
class Hidden(Listing[Found]):
    """`complete` is False while the search runs, and if there were too many rows to give."""

    total: int
    results: tuple[Found, ...]
    complete: bool
    warnings: tuple[str, ...]


def hidden(q: str = "", **options: Unpack[HiddenOptions]) -> Hidden:
    """Every occurrence of an entry in a text: the longest first, and then by position.

    >>> best = hidden("Some grab bits").results[0]
    >>> best.word, best.start
    ('RABBITS', 6)
    """
    return answer_of(steps(q, **options))


def steps(q: str = "", **options: Unpack[HiddenOptions]) -> Iterator[float | Hidden]:
    """`hidden`, a little at a time."""
    rules, lexicon = setting(q, options, OPS["hidden"])
    script, page = Script(lexicon, bool(options.get("family"))), page_of(options, 0)
    warnings = lexicon.warnings
    if file := options.get("file"):
        if q.strip():
            raise RackwiseError("bad_option", "Give a text or a file, not both.")
        q, guesses = read_text(file)
        warnings += guesses
    passage = Passage(q, script)
    yield from stretch(0.0, 0.05, passage.read())
    yield from stretch(0.05, 0.05, script.prepare())
    stop = min(page.stop or page.start + MOST_ROWS, page.start + MOST_ROWS)
    hunt, rows = Hunt(passage, script, options, stop), _Rows(passage, script, rules)

    def answer(is_done: bool) -> Steps[Hidden]:
        results, hits = [], hunt.hits(by_position=options.get("sort") == "position")
        for n, hit in enumerate(islice(hits, min(stop, hunt.total))):
            if n >= page.start:
                results.append(rows.of(hit, *hunt.located(hit)))
            if not n & 31:
                yield 0.0
        is_cut = stop != page.stop and hunt.total > stop
        cut = (f"Only {MOST_ROWS:,} rows are given at once. Use an offset for the rest.",)
        return Hidden(
            total=hunt.total,
            results=tuple(results),
            complete=is_done and not is_cut,
            warnings=warnings + passage.warnings + (cut if is_cut else ()),
        )

    share, told = 0.05, 0
    for length in hunt.lengths:
        start, share = share, share + 0.95 / len(hunt.lengths)
        yield from stretch(start, min(share, 1.0), hunt.search(length))
        if len(passage.text) > _LONG_TEXT and stop <= _MOST_EARLY_ROWS and hunt.total > told:
            told = hunt.total
            yield (yield from stretch(start, start, answer(is_done=False)))
    yield (yield from stretch(1.0, 1.0, answer(is_done=True)))


class _Rows:
    def __init__(self, passage: Passage, script: Script, rules: Game) -> None:
        self._passage, self._script, self._rules = passage, script, rules
        self._entries: dict[Tiles, tuple[str, int, bool | None, str | None]] = {}

    def of(self, hit: Hit, letters: Tiles, at: list[int]) -> Found:
        passage = self._passage
        word, score, common, display = self._entries.get(letters) or self._entry(letters)
        first, name = passage.record_at(hit.first)
        return Found(
            word=word,
            score=score,
            start=passage.places[hit.first],
            end=passage.end_of(max(at)),
            positions=tuple([passage.places[letter] for letter in at]),
            reversed=hit.backwards,
            common=common,
            display=display,
            record=name,
            index=None if name is None else hit.first - first,
        )

    def _entry(self, letters: Tiles) -> tuple[str, int, bool | None, str | None]:
        shelf, word = self._script.lexicon.shelf(len(letters)), self._script.spell(letters)
        place = shelf.find(letters) or 0
        rating, shape = shelf.ratings([place])[0], shelf.shapes[place] if shelf.shapes else ""
        alphabet, points = self._rules.alphabet, self._rules.points
        self._entries[letters] = entry = (
            word,
            sum([points[alphabet.codes.get(face, 0)] for face in alphabet.split(word)]),
            None if rating is None else rating >= COMMON,
            written(shape.split(OR)[0], word) or None,
        )
        return entry
