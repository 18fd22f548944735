"""Racks with choices such as [AEIOU]: can a word's missing letters be shared out among them?

By Hall's theorem they can, unless for some group of choices the missing letters that only this
group or a free blank could make outnumber the group and the free blanks together. A group is a
bit set, so four choices make sixteen, and each is tested for a whole shelf at once.
"""

from collections.abc import Callable
from functools import reduce
from itertools import takewhile

from solver.index.planes import Mask, Number, add, at_least, plus, short_of
from solver.index.shelf import Shelf
from solver.tiles.alphabet import Code
from solver.tiles.rack import Rack


class Choices:
    """A rack's choices and free blanks. `held` counts its real tiles by code."""

    def __init__(self, rack: Rack, held: list[int]) -> None:
        self._blanks = rack.blanks
        self._bits = [1 << n for n in range(len(rack.choices))]
        self._letters: dict[int, list[tuple[Code, int]]] = {}
        """Letters and how many are held, by the group of the choices that can make them."""
        for code in range(1, len(held)):
            takers = sum([1 << n for n, choice in enumerate(rack.choices) if code in choice])
            self._letters.setdefault(takers, []).append((code, held[code]))
        # Counting a small rack's tiles is cheaper than counting the largest set of letters,
        # which then make up what is left of each word.
        largest = max(self._letters, key=lambda group: len(self._letters[group]))
        self._left_over = largest if len(self._letters[largest]) > len(rack.tiles) + 2 else None
        if self._left_over is not None:
            del self._letters[largest]

    def beyond(self, shelf: Shelf, used: Callable[[Shelf], Number]) -> Mask:
        """The words whose missing letters cannot all be made. `used` counts their real tiles."""
        more, groups = shelf.more, range(1 << len(self._bits))
        missing: list[Number] = [[] for _ in groups]
        for group, letters in self._letters.items():
            planes: list[Mask] = []
            for code, held in letters:
                if more[code][held]:
                    planes += takewhile(bool, more[code][held:])
            missing[group] = add([planes]) if len(planes) > 1 else planes
        if self._left_over is not None:
            counted = reduce(plus, filter(None, missing), used(shelf))
            missing[self._left_over] = short_of(counted, shelf.length, shelf.everyone)
        for bit in self._bits:  # Each group takes in the letters of its subgroups.
            for group in groups:
                if group & bit and missing[group ^ bit]:
                    missing[group] = plus(missing[group], missing[group ^ bit])
        beyond = 0
        for group, count in enumerate(missing):
            if count:
                beyond |= at_least(count, self._blanks + group.bit_count() + 1, shelf.everyone)
        return beyond
