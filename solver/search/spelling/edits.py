"""The words of a shelf within a few edits of what was typed, without reading any word.

This is the usual table of edit distances, with a mask in each cell: the words whose first j tiles
are within e edits of the first j + d typed. An edit adds, drops or changes a tile, or swaps two
neighbours. Only the diagonals d from which the end can still be reached are filled in.
"""

from functools import lru_cache

from solver.index.planes import Mask
from solver.index.shelf import Shelf
from solver.tiles.alphabet import Code, Tiles


@lru_cache(maxsize=3072)  # About 8 MB of the English list's planes.
def letter_at(shelf: Shelf, position: int, code: Code) -> Mask:
    """The words with this letter at this position."""
    return shelf.at(position, code, shelf.everyone)


def within(typed: Tiles, shelf: Shelf, budget: int) -> list[Mask]:
    """The words within 0, 1 and so on up to `budget` edits."""
    length = shelf.length
    goal = len(typed) - length
    nothing = [0] * (length + 1)
    found = []
    fewer: dict[int, list[Mask]] = {}
    for edits in range(budget + 1):
        spare = budget - edits
        diagonals = {}
        for d in range(max(-edits, goal - spare), min(edits, goal + spare) + 1):
            same, below, above = [fewer.get(d + step, nothing) for step in (0, -1, 1)]
            start = max(0, -d)
            if start > length or d > len(typed):
                continue
            cells = diagonals[d] = nothing.copy()
            words = cells[start] = shelf.everyone
            for j in range(start, min(length, len(typed) - d)):
                if words:
                    words &= letter_at(shelf, j, typed[j + d])
                for edited in same[j], below[j + 1], above[j]:
                    if edited:  # Even `| 0` copies the mask.
                        words = words | edited if words else edited
                if j > start and (swapped := same[j - 1]):
                    swapped &= letter_at(shelf, j - 1, typed[j + d])
                    if swapped := swapped & letter_at(shelf, j, typed[j + d - 1]):
                        words |= swapped
                cells[j + 1] = words
        found.append(diagonals.get(goal, nothing)[length])
        fewer = diagonals
    return found
