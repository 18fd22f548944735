"""The cheapest sets of words found so far, and a count of all."""

from collections.abc import Sequence
from itertools import combinations_with_replacement, groupby
from math import inf

from solver.text.phrases.pool import Cost, Pool, Signature

Words = tuple[str, ...]


class Best:
    """Keeps `size` sets, so memory does not grow with the number found.

    No set that costs more than `bound` can be among them.
    """

    def __init__(self, pool: Pool, size: int, bound: Cost = inf) -> None:
        self._pool, self._size, self.bound = pool, size, bound
        self.total = 0
        self._costs: list[Cost] = []
        self._sets: list[Words] = []

    def __len__(self) -> int:
        return min(len(self._sets), self._size)

    def take(self, signatures: Sequence[Signature]) -> int:
        """Take every set of words with these signatures, in order. Gives how many were kept."""
        pool, before = self._pool, len(self._sets)
        count, least, last, repeats = 1, 0.0, 0, 0
        for signature in signatures:
            costs = pool.costs[signature]
            repeats = repeats + 1 if signature == last else 0
            count = count * (len(costs) + repeats) // (repeats + 1)
            least, last = least + costs[0], signature
        self.total += count
        if least > self.bound:
            return 0
        if self.bound == inf and len(signatures) == 3 == len(set(signatures)):
            a, b, c = signatures  # The usual case of a search with no limit.
            costs_of, words = pool.costs, pool.words
            self._costs += [
                x + y + z for x in costs_of[a] for y in costs_of[b] for z in costs_of[c]
            ]
            self._sets += [(x, y, z) for x in words[a] for y in words[b] for z in words[c]]
        else:
            self._take_cheap(signatures, least)
        kept = len(self._sets) - before
        if len(self._sets) > 2 * self._size:
            self.ranked()
        return kept

    def ranked(self) -> list[Words]:
        """The sets, cheapest first."""
        order = sorted(range(len(self._costs)), key=self._costs.__getitem__)[: self._size]
        costs, sets = self._costs, self._sets
        self._costs, self._sets = [costs[n] for n in order], [sets[n] for n in order]
        if len(order) == self._size:
            self.bound = self._costs[-1]
        return self._sets

    def merge(self, other: "Best") -> None:
        """Add the sets of another search, but none twice. They are not counted."""
        if not (theirs := set(other._costs)):
            return
        ours = zip(self._costs, self._sets, strict=True)
        known = {tuple(sorted(words)) for cost, words in ours if cost in theirs}
        for cost, words in zip(other._costs, other._sets, strict=True):
            if tuple(sorted(words)) not in known:
                self._costs.append(cost)
                self._sets.append(words)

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
            self._sets.append(chosen)
