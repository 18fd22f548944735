"""Which words of a shelf a rack can make, and what they would score, without reading any word."""

from operator import getitem

from solver.index.planes import Mask, Number, add, at_least, union, without
from solver.index.shelf import Shelf
from solver.search.choices import Choices
from solver.tiles.alphabet import Code
from solver.tiles.game import Game
from solver.tiles.rack import Rack


class Fit:
    """A rack, prepared for asking each shelf."""

    def __init__(self, rack: Rack, game: Game) -> None:
        self.rack = rack
        self.game = game
        self._held = [0] * (len(game.alphabet.letters) + 1)
        self._tiles: list[tuple[Code, int]] = []  # The second E is (E, 1).
        for code in rack.tiles:
            self._tiles.append((code, self._held[code]))
            self._held[code] += 1
        self._choices = Choices(rack, self._held) if rack.choices else None

    def words(self, shelf: Shelf) -> Mask:
        """The words that the rack can make."""
        found, more, blanks = shelf.everyone, shelf.more, self.rack.blanks
        if blanks >= shelf.length:
            pass
        elif self._choices:
            found ^= self._choices.beyond(shelf, self.used)
        elif blanks:
            found = at_least(self.used(shelf), shelf.length - blanks, found)
        else:
            found ^= union(map(getitem, more, self._held))
        for code in self.game.unplayable:
            found = without(found, more[code][0])
        return found

    def used(self, shelf: Shelf) -> Number:
        """How many real tiles each word would use."""
        more = shelf.more
        return add([[plane for code, k in self._tiles if (plane := more[code][k])]])

    def score(self, shelf: Shelf) -> Number:
        """Each word's points for the real tiles that it would use."""
        more, points = shelf.more, self.game.points
        by_value: dict[int, list[Mask]] = {}
        for code, k in self._tiles:
            if plane := more[code][k]:
                by_value.setdefault(points[code], []).append(plane)
        columns: list[list[Mask]] = [[] for _ in range(max(by_value, default=0).bit_length())]
        for value, planes in by_value.items():
            for bit in range(value.bit_length()):
                if value >> bit & 1:
                    columns[bit] += planes
        return add(columns)
