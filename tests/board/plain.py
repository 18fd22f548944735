"""A plain move generator: try every word at every square, and every place for the blanks.

A board is a dict from (row, column) to (face, is a blank). A word is a tuple of faces.
"""

import json
from collections import Counter
from itertools import combinations

from builder.paths import SOLVER

RULES = json.loads((SOLVER / "data" / "rules.json").read_text(encoding="utf-8"))


def rules_of(id):
    entry = RULES["games"][id]
    return entry | RULES["boards"][entry["board"]]


def word_through(board, square, step):
    """The squares of the unbroken run of tiles."""
    row, column = square
    while (row - step[0], column - step[1]) in board:
        row, column = row - step[0], column - step[1]
    squares = []
    while (row, column) in board:
        squares.append((row, column))
        row, column = row + step[0], column + step[1]
    return tuple(squares)


def formed(after, new):
    runs = {word_through(after, square, step) for square in new for step in ((0, 1), (1, 0))}
    return [run for run in runs if len(run) > 1]


def score(rules, after, new):
    total = rules["bingo_bonus"] if len(new) == rules["rack_size"] else 0
    for run in formed(after, new):
        points, factor = 0, 1
        for row, column in run:
            face, blank = after[row, column]
            premium = rules["rows"][row][column] if (row, column) in new else "."
            points += (0 if blank else rules["tiles"][face][1]) * {"d": 2, "t": 3}.get(premium, 1)
            factor *= {"D": 2, "T": 3}.get(premium, 1)
        total += points * factor
    return total


def spaces(rules, board, length, most):
    """The runs of squares where a word of this length would be whole, and joined to the rest."""
    size = len(rules["rows"])
    for dr, dc in ((0, 1), (1, 0)):
        for row in range(size - dr * (length - 1)):
            for column in range(size - dc * (length - 1)):
                run = [(row + dr * n, column + dc * n) for n in range(length)]
                ends = (row - dr, column - dc), (row + dr * length, column + dc * length)
                empty = [square for square in run if square not in board]
                near = [
                    (r + a, c + b) for r, c in empty for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))
                ]
                joined = any(map(board.get, near)) if board else tuple(rules["start"]) in run
                if joined and 0 < len(empty) <= most and not any(map(board.get, ends)):
                    yield run


def moves(rules, board, rack, words):
    """From the tiles that each move adds, to its score and its leave."""
    playable = {*rules["tiles"], *rules.get("blank_only", ())}
    held, found, by_length = Counter(rack), {}, {}
    for word in words:
        if len(word) > 1:
            by_length.setdefault(len(word), []).append(word)
    for length, some in by_length.items():
        for run in spaces(rules, board, length, len(rack)):
            fitting = some
            for n, square in enumerate(run):
                if square in board:
                    fitting = [word for word in fitting if word[n] == board[square][0]]
                elif not held["?"]:
                    fitting = [word for word in fitting if word[n] in held]
            for word in fitting:
                new = {at: face for at, face in zip(run, word, strict=True) if at not in board}
                if sum(face not in held for face in new.values()) > held["?"]:
                    continue
                after = board | {at: (face, False) for at, face in new.items()}
                made = [tuple(after[at][0] for at in run) for run in formed(after, new)]
                if not playable.issuperset(word) or not all(one in words for one in made):
                    continue
                for count in range(held["?"] + 1):
                    for blanks in combinations(new, count):
                        used = Counter("?" if at in blanks else face for at, face in new.items())
                        if used <= held:
                            laid = {at: (face, at in blanks) for at, face in new.items()}
                            leave = sorted((held - used).elements())
                            found[frozenset(laid.items())] = score(rules, board | laid, new), leave
    return found


def written(face, blank=False):
    face = face.lower() if blank else face
    return f"[{face}]" if len(face) > 1 else face


def board_text(rules, board):
    squares = range(len(rules["rows"]))
    return "\n".join(
        "".join(written(*board[r, c]) if (r, c) in board else "." for c in squares) for r in squares
    )


def laid_by(row):
    """The tiles that a row of `solver.moves` adds, as `moves` has them."""
    down = row.position[0].isalpha()
    number, letter = (
        (row.position[1:], row.position[0]) if down else (row.position[:-1], row.position[-1])
    )
    r, c = int(number) - 1, ord(letter) - ord("A")
    return frozenset(
        ((r + n * down, c + n * (not down)), (row.tiles[n], n in row.blanks)) for n in row.played
    )
