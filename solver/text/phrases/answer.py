"""From sets of words to a reply."""

from dataclasses import dataclass

from solver.search.records import Listing
from solver.text.pairs import word_pairs
from solver.text.phrases.best import Words
from solver.text.phrases.request import Request
from solver.text.script import Script


@dataclass(frozen=True, init=False)
class Phrase:
    """A set of words, in the order of the lengths asked for, or else in one that reads well."""

    words: tuple[str, ...]

    def __init__(self, words: tuple[str, ...]) -> None:
        self.__dict__["words"] = words  # Twice as fast as what a frozen class is given.


@dataclass(frozen=True, kw_only=True)
class Phrases(Listing[Phrase]):
    """`total` is None unless the search was `complete`. `remaining` is the letters that the
    included words leave."""

    total: int | None
    results: tuple[Phrase, ...]
    complete: bool
    included: tuple[str, ...]
    remaining: str
    warnings: tuple[str, ...]


class Answer:
    """Makes the records of one request."""

    def __init__(self, request: Request, script: Script, page: slice) -> None:
        self._request, self._script, self._page = request, script, page
        self._included = tuple(map(script.spell, request.included))
        self._pairs = word_pairs(script.alphabet.id)

    def record(self, ranked: list[Words], total: int | None) -> Phrases:
        """`total` is None if the search has not met every set."""
        sets, request = ranked[self._page], self._request
        if self._included:
            sets = [self._included + words for words in sets]
        sets = self._in_reading_order(sets)
        if request.lengths:
            sets = list(map(self._by_length, sets))
        return Phrases(
            total=total,
            results=tuple([Phrase(words) for words in sets]),
            complete=total is not None,
            included=self._included,
            remaining=self._script.spell(request.letters),
            warnings=self._script.lexicon.warnings,
        )

    def _in_reading_order(self, sets: list[Words]) -> list[Words]:
        """Words that tend to end a phrase go last. Without word pairs, the longest do."""
        order = sorted({word for words in sets for word in words})
        order.sort(key=self._pairs.lateness if self._pairs else len)
        place = dict(zip(order, range(len(order)), strict=True))
        ordered: list[Words] = []
        for words in sets:
            if len(words) != 3:
                ordered.append(tuple(sorted(words, key=place.__getitem__)))
                continue
            a, b, c = words  # These come by the hundred thousand, and `sorted` is slow to call.
            if place[a] > place[b]:
                a, b = b, a
            late = place[c]
            ordered.append(
                (a, b, c) if place[b] <= late else (a, c, b) if place[a] <= late else (c, a, b)
            )
        return ordered

    def _by_length(self, words: Words) -> Words:
        left = list(words)
        return tuple([left.pop(list(map(len, left)).index(n)) for n in self._request.lengths])
