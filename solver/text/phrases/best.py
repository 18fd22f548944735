"""The cheapest sets of words found so far, and a count of all."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import combinations_with_replacement, groupby
from math import inf

from solver.text.phrases.pool import Cost, Pool, Signature

Words = tuple[str, ...]
Place = Callable[[str], str]
"""A sort key, different for each word."""


class Best:
    """Keeps `size` sets, so memory does not grow with the number found.

    No set that costs more than `bound` can be among them. A set's words are in order of `place`.
    """

    def __init__(self, pool: Pool, place: Place, size: int, bound: Cost = inf) -> None:
        self._pool, self._place, self._size, self.bound = pool, place, size, bound
        self._entries = cache(partial(_entries, pool, place))
        self.total = 0
        self._costs: list[Cost] = []
        self._sets: list[Words] = []

    def __len__(self) -> int:
        return min(len(self._sets), self._size)

    def take(self, signatures: Sequence[Signature]) -> int:
        """Take every set of words with these signatures, in order. Gives how many were kept."""
        before = len(self._sets)
        if self.bound == inf and len(signatures) == 3 == len(set(signatures)):
            self._take_three(*signatures)  # The usual case of a search with no limit.
            self.total += len(self._sets) - before
        else:
            count, least, last, repeats = 1, 0.0, 0, 0
            for signature in signatures:
                costs = self._pool.costs[signature]
                repeats = repeats + 1 if signature == last else 0
                count = count * (len(costs) + repeats) // (repeats + 1)
                least, last = least + costs[0], signature
            self.total += count
            if least > self.bound:
                return 0
            self._take_cheap(signatures, least)
        kept = len(self._sets) - before
        if len(self._sets) > 2 * self._size:
            self.ranked()
        return kept

    def ranked(self) -> list[Words]:
        """The sets, cheapest first."""
        # Keys are asked for in order, so each set gets its cost with no list of indexes.
        ranked = sorted(self._sets, key=partial(next, iter(self._costs)))
        if len(ranked) >= self._size:
            del ranked[self._size :]
            self._costs, self._sets = sorted(self._costs)[: self._size], ranked
            self.bound = self._costs[-1]
        return ranked

    def merge(self, other: "Best") -> None:
        """Add the sets of another search, but none twice. They are not counted."""
        if not (theirs := set(other._costs)):
            return
        ours = zip(self._costs, self._sets, strict=True)
        known = {words for cost, words in ours if cost in theirs}
        for cost, words in zip(other._costs, other._sets, strict=True):
            if words not in known:
                self._costs.append(cost)
                self._sets.append(words)

    def _take_three(self, a: Signature, b: Signature, c: Signature) -> None:
        """These come by the hundred thousand, and `sorted` is slow to call."""
        costs, sets, entries = self._costs, self._sets, self._entries
        seconds, thirds = entries(b), entries(c)
        for x_cost, x_place, x in entries(a):
            for y_cost, y_place, y in seconds:
                cost = x_cost + y_cost
                if x_place < y_place:
                    early, late = x_place, y_place
                    first, last = x, y
                else:
                    early, late = y_place, x_place
                    first, last = y, x
                for z_cost, place, z in thirds:
                    costs.append(cost + z_cost)
                    if place > late:
                        sets.append((first, last, z))
                    else:
                        sets.append((first, z, last) if place > early else (z, first, last))

    def _take_cheap(self, signatures: Sequence[Signature], least: Cost) -> None:
        """Each start of a set carries the least that the whole set could cost."""
        bound = self.bound
        starts: list[tuple[Cost, Words]] = [(least, ())]
        for signature, run in groupby(signatures):
            words, costs = self._pool.words[signature], self._pool.costs[signature]
            times = len(list(run))
            extras = map(sum, combinations_with_replacement([c - costs[0] for c in costs], times))
            choices = list(zip(extras, combinations_with_replacement(words, times), strict=True))
            starts = [
                (cost + extra, start + more)
                for cost, start in starts
                for extra, more in choices
                if cost + extra <= bound
            ]
            if len(starts) > self._size:
                starts = sorted(starts)[: self._size]
        for cost, chosen in starts:
            self._costs.append(cost)
            self._sets.append(tuple(sorted(chosen, key=self._place)))


def _entries(pool: Pool, place: Place, signature: Signature) -> list[tuple[Cost, str, str]]:
    words = pool.words[signature]
    return list(zip(pool.costs[signature], map(place, words), words, strict=True))
