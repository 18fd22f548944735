"""Which words of a shelf a rack can make, and what they would score, without reading any word."""

from collections import Counter
from itertools import takewhile
from operator import getitem

from solver.index.planes import Mask, Number, add, at_least, plus, union, without
from solver.index.shelf import Shelf
from solver.tiles.alphabet import Code
from solver.tiles.game import Game
from solver.tiles.rack import Rack


class Fit:
    """A rack, prepared for asking each shelf."""

    def __init__(self, rack: Rack, game: Game) -> None:
        self.rack = rack
        self.game = game
        self._spare = rack.size - len(rack.tiles)
        self._held = [0] * (len(game.alphabet.letters) + 1)
        self._tiles: list[tuple[Code, int]] = []  # The second E is (E, 1).
        for code in rack.tiles:
            self._tiles.append((code, self._held[code]))
            self._held[code] += 1

    def words(self, shelf: Shelf) -> Mask:
        """The words that the rack can make."""
        found = shelf.everyone
        if not self._spare:
            return found ^ union(map(getitem, shelf.more, self._held))
        if self._spare < shelf.length:
            more = shelf.more
            used = add([[plane for code, k in self._tiles if (plane := more[code][k])]])
            found = at_least(used, shelf.length - self._spare, found)
        for code in self.game.unplayable:
            found = without(found, shelf.more[code][0])
        if found and self.rack.choices and self.rack.blanks < shelf.length:
            found = without(found, self._beyond_choices(shelf))
        return found

    def score(self, shelf: Shelf) -> Number:
        """Each word's points for the real tiles that it would use."""
        columns: list[list[Mask]] = []
        for code, k in self._tiles:
            if plane := shelf.more[code][k]:
                points = self.game.points[code]
                for bit in range(points.bit_length()):
                    if bit == len(columns):
                        columns.append([])
                    if points >> bit & 1:
                        columns[bit].append(plane)
        return add(columns)

    def _beyond_choices(self, shelf: Shelf) -> Mask:
        """The words whose missing letters cannot be shared out among the blanks and choices.

        By Hall's theorem they can, unless for some group of choices the missing letters that only
        this group or a free blank could make outnumber the group and the free blanks together.
        A group is a bit set, so four choices make sixteen.
        """
        choices, blanks = self.rack.choices, self.rack.blanks
        groups = range((1 << len(choices)) - 1)  # The group of all of them was tested by `words`.
        takers = Counter[Code]()
        for bit, choice in enumerate(choices):
            takers.update(dict.fromkeys(choice, 1 << bit))
        planes: list[list[Mask]] = [[] for _ in groups]
        for code, held in enumerate(self._held):
            if takers[code] in groups:
                planes[takers[code]] += takewhile(bool, shelf.more[code][held:])
        missing = [add([column]) if column else [] for column in planes]
        for bit in range(len(choices)):  # Each group takes in the letters of its subgroups.
            for group in groups:
                if group >> bit & 1:
                    missing[group] = plus(missing[group], missing[group ^ 1 << bit])
        return union(
            at_least(missing[group], blanks + group.bit_count() + 1, shelf.everyone)
            for group in groups
        )
