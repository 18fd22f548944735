"""Two searches for sets of signatures that add up to a phrase: one for all, one for good ones.

Both branch on the rarest letter that is left, which some word must use, and look the last word up.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from solver.index.steps import Steps
from solver.text.phrases.best import Best
from solver.text.phrases.pool import FIELD, POINT, Pool, Signature

Chosen = tuple[Signature, ...]

_STEP = 12_000
"""The work between pauses. Its unit is a test of one signature, and the rest are in proportion."""
_BRANCH, _SET, _KEPT = 25, 40, 4
_LETTER = 6 * POINT
"""About what each letter that is left will cost."""
_VOWEL_SHARE, _IMBALANCE = 0.38, 45 * POINT


class Exhaustive:
    """Meets each set once, by taking its signatures from the largest down."""

    def __init__(self, pool: Pool, best: Best, most_kept: int) -> None:
        self._pool, self._best, self._most_kept = pool, best, most_kept
        self._work = 0
        self._signatures: list[Signature] = []

    def run(self, fewest: int, most: int, budget: int) -> Steps[bool]:
        """Take the sets of `fewest` to `most` words. False if it stopped early."""
        pool, best = self._pool, self._best
        pause = self._work = 0
        if not self._signatures:
            for _, group in sorted((yield from pool.by_letter()).items()):
                self._signatures += sorted(group)
                yield 0.0
        if fewest == 1 and pool.whole in pool.words:
            best.take((pool.whole,))
        if most < 2:
            return True
        # A stack of generators, not recursion: Safari's workers have little room for that.
        stack = [self._branches((), pool.whole, self._signatures, fewest, most)]
        firsts, done = len(self._largest(pool.whole, pool.whole, self._signatures, most)), 0
        while stack:
            if branch := next(stack[-1], None):
                done += len(stack) == 1
                stack.append(self._branches(*branch, fewest, most))
            elif branch is None:
                stack.pop()
            if self._work >= pause:
                if self._work > budget or len(best) >= self._most_kept:
                    return False
                pause = self._work + _STEP
                yield min(1.0, max(done / (firsts + 1), self._work / budget))
        return True

    def _largest(
        self, rest: Signature, last: Signature, among: list[Signature], words: int
    ) -> list[Signature]:
        """Those that could be the largest of so many words."""
        least = max(self._pool.floors[rest.bit_length()], -(-rest // words))
        return among[bisect_left(among, least) : bisect_right(among, min(rest, last))]

    def _branches(
        self, chosen: Chosen, rest: Signature, among: list[Signature], fewest: int, most: int
    ) -> Iterator[tuple[Chosen, Signature, list[Signature]] | tuple[()]]:
        """Take the sets that two more words finish, then give each start of a longer one.

        An empty tuple is only a chance to pause.
        """
        pool, words, left = self._pool, self._pool.words, most - len(chosen)
        last = chosen[-1] if chosen else rest
        self._work += _BRANCH
        if len(chosen) + 2 >= fewest:
            halves = self._largest(rest, last, among, 2)
            self._work += len(halves)
            for signature in [s for s in halves if rest - s in words]:
                self._work += _SET + _KEPT * self._best.take((*chosen, signature, rest - signature))
                yield ()
        if left < 3:
            return
        guards = pool.guards
        roomy, shortest = rest | guards, (rest & FIELD) - (left - 1) * pool.longest
        if chosen:
            fitting, end = [], bisect_right(among, min(rest, last))
            for start in range(0, end, _STEP):
                part = among[start : min(end, start + _STEP)]
                fitting += [s for s in part if roomy - s & guards == guards]
                self._work += len(part)
                yield ()
            among = fitting
        for signature in reversed(self._largest(rest, last, among, left)):
            if shortest <= signature & FIELD < (rest & FIELD) - 1:
                yield (*chosen, signature), rest - signature, among


def promising(pool: Pool, best: Best, most: int, width: int) -> Steps[None]:
    """A beam search: of the starts of each number of words, only the `width` best go on."""
    words, costs, guards = pool.words, pool.costs, pool.guards
    groups = yield from pool.by_letter()
    for group in groups.values():
        group.sort(key=lambda s: costs[s][0] - _LETTER * (s & FIELD))
        yield 0.0
    if pool.whole in words:
        best.take((pool.whole,))
    beam: list[tuple[float, Chosen, Signature, float]] = [(0.0, (), pool.whole, 0.0)]
    taken: set[Chosen] = set()
    for left in range(most, 1, -1):
        starts: dict[Chosen, tuple[float, Chosen, Signature, float]] = {}
        branches = max(12, 6 * width // len(beam))
        for _, chosen, rest, cost in beam:
            roomy, size, group = rest | guards, rest & FIELD, groups[pool.floors[rest.bit_length()]]
            fitting = [s for s in group if roomy - s & guards == guards]
            for signature in [s for s in fitting if rest - s in words]:
                if cost + costs[signature][0] + costs[rest - signature][0] <= best.bound:
                    whole = tuple(sorted([*chosen, signature, rest - signature]))
                    if whole not in taken:
                        taken.add(whole)
                        best.take(whole)
                        yield 0.0
            shortest = size - (left - 1) * min(pool.longest, 10)
            for signature in [s for s in fitting if shortest <= s & FIELD < size - 1][:branches]:
                after, spent = rest - signature, cost + costs[signature][0]
                if spent < best.bound and after.bit_length() > 14:
                    start = tuple(sorted([*chosen, signature]))
                    starts[start] = (spent + _outlook(after), start, after, spent)
            yield 0.0
        if not (beam := sorted(starts.values())[:width]):
            return


def _outlook(rest: Signature) -> float:
    """A guess at what these letters will cost: more if they are short of vowels or consonants."""
    letters, vowels = rest & FIELD, rest >> 7 & FIELD
    return _LETTER * letters + _IMBALANCE * (vowels - _VOWEL_SHARE * letters) ** 2 / letters
