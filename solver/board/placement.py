"""One move: whether some tiles may be laid on a position, the words they make, and their score.

>>> from solver.tiles.game import game
>>> empty = Position(game())
>>> judge(empty, lay(empty, "8D", "ZAzEN")).score
46
"""

from collections.abc import Mapping
from typing import NamedTuple

from solver.board.notation import (
    AS_BLANK,
    BLANK_CODE,
    Cell,
    Hand,
    Square,
    coordinate,
    read_coordinate,
    read_word,
    write_word,
)
from solver.board.position import LETTER_FACTORS, WORD_FACTORS, Position, unavailable
from solver.board.vocabulary import Vocabulary
from solver.errors import RackwiseError
from solver.tiles.alphabet import Tiles

Placed = Mapping[Square, Cell]
"""The tiles that a move adds."""


class Move(NamedTuple):
    """`word` is the whole main word, and `blanks` the places in it of the blanks that are played.

    `leave` is what stays on the rack.
    """

    start: Square
    down: bool
    word: Tiles
    blanks: tuple[int, ...]
    score: int
    leave: Hand

    def squares(self, position: Position) -> range:
        """Those of the main word."""
        step = position.size if self.down else 1
        return range(self.start, self.start + step * len(self.word), step)

    def placed(self, position: Position) -> dict[Square, Cell]:
        """The tiles that it adds to the position that it was made for."""
        return {
            square: code + AS_BLANK if n in self.blanks else code
            for n, (square, code) in enumerate(zip(self.squares(position), self.word, strict=True))
            if not position.tiles[square]
        }

    def written(self, position: Position) -> tuple[str, str]:
        """Its coordinate and its word as GCG has them, with a dot for each tile on the board."""
        placed = self.placed(position)
        cells = [placed.get(square, 0) for square in self.squares(position)]
        where = coordinate(self.start, self.down, position.size)
        return where, write_word(cells, position.game.alphabet)


class Formed(NamedTuple):
    """One word of a move. `points` has each tile's, after letter premiums."""

    word: Tiles
    squares: range
    points: tuple[int, ...]
    factor: int

    @property
    def score(self) -> int:
        return sum(self.points) * self.factor


class Judged(NamedTuple):
    """A move with its score's breakdown. The main word comes first."""

    move: Move
    words: tuple[Formed, ...]
    bonus: int

    @property
    def score(self) -> int:
        return self.move.score


def lay(position: Position, where: str, word: str) -> dict[Square, Cell]:
    """The tiles that a written move adds. A tile on the board is a dot, or its own letter."""
    size, alphabet = position.size, position.game.alphabet
    start, down = read_coordinate(where, size)
    cells = read_word(word, alphabet)
    if (start // size if down else start % size) + len(cells) > size:
        raise _illegal(f"The word at {coordinate(start, down, size)} runs off the board.")
    placed = {}
    for n, cell in enumerate(cells):
        square = start + n * (size if down else 1)
        there = position.tiles[square]
        if not there and not cell:
            raise _illegal(f"There is no tile on {position.name(square)} to play through.")
        if not there:
            placed[square] = cell
        elif cell and cell % AS_BLANK != there:
            face = alphabet.spell(bytes([there]))
            raise _illegal(f"{position.name(square)} already holds {face}.")
    return placed


def judge(
    position: Position, placed: Placed, words: Vocabulary | None = None, hand: Hand | None = None
) -> Judged:
    """Score these tiles, or raise `bad_move` with the reason that they cannot be played.

    Without `words` any letters are a word, and without `hand` any tiles are at hand.
    """
    game, squares = position.game, sorted(placed)
    _check_tiles(position, placed)
    leave = b"" if hand is None else _leave(position, placed, hand)
    after = position.with_tiles(placed)
    first, last = squares[0], squares[-1]
    down = last - first >= position.size or len(after.run(first, False)) == 1
    main = after.run(first, down)
    runs = [main, *[run for at in squares if len(run := after.run(at, not down)) > 1]]
    _check_shape(position, squares, runs)
    formed = tuple([_formed(after, run, placed) for run in runs])
    if words is not None:
        unknown = [game.alphabet.spell(one.word) for one in formed if one.word not in words]
        if unknown := list(dict.fromkeys(unknown)):
            verb = "is" if len(unknown) == 1 else "are"
            raise _illegal(f"{' and '.join(unknown)} {verb} not in the word list.")
    bonus = game.bingo_bonus if len(placed) == game.rack_size else 0
    blanks = tuple([n for n, square in enumerate(main) if placed.get(square, 0) >= AS_BLANK])
    score = sum(one.score for one in formed) + bonus
    return Judged(Move(main.start, down, formed[0].word, blanks, score, leave), formed, bonus)


def tiles_of(placed: Placed) -> Hand:
    """The tiles as they were on the rack."""
    return bytes(sorted([cell if cell < AS_BLANK else BLANK_CODE for cell in placed.values()]))


def _check_tiles(position: Position, placed: Placed) -> None:
    game = position.game
    if not placed:
        raise _illegal("Put at least one tile on the board.")
    if len(placed) > game.rack_size:
        raise _illegal(f"That takes {len(placed)} tiles, and a rack holds {game.rack_size}.")
    for square, cell in placed.items():
        if not 0 <= square < len(position.cells):
            raise _illegal("A tile is off the board.")
        if position.tiles[square]:
            raise _illegal(f"{position.name(square)} already holds a tile.")
        if not 0 < cell % AS_BLANK <= len(game.alphabet.letters):
            raise _illegal(f"The tile on {position.name(square)} needs a letter.")
        if reason := unavailable(cell, game):
            raise _illegal(reason)


def _leave(position: Position, placed: Placed, hand: Hand) -> Hand:
    left = sorted(hand)
    for code in tiles_of(placed):
        if code not in left:
            face = position.game.alphabet.spell(bytes([code])) if code else "blank"
            raise _illegal(f"The rack has no {'other ' if code in hand else ''}{face}.")
        left.remove(code)
    return bytes(left)


def _check_shape(position: Position, squares: list[Square], runs: list[range]) -> None:
    size, main = position.size, runs[0]
    if len({at // size for at in squares}) > 1 and len({at % size for at in squares}) > 1:
        raise _illegal("The tiles must lie in one row or one column.")
    if squares[-1] not in main:
        gap = main[-1] + (1 if squares[0] // size == squares[-1] // size else size)
        raise _illegal(f"The tiles must make one word, but {position.name(gap)} is empty.")
    if position.is_empty:
        if position.start not in squares:
            raise _illegal(f"The first word must cover {position.name(position.start)}.")
        if len(squares) == 1:
            raise _illegal("The first word needs two tiles or more.")
    elif len(runs) == 1 and len(main) == len(squares):
        raise _illegal("The word must touch a tile that is on the board.")


def _formed(after: Position, run: range, placed: Placed) -> Formed:
    points, factor = [], 1
    for square in run:
        premium = after.premiums[square] if square in placed else "."
        points.append(after.values[square] * LETTER_FACTORS.get(premium, 1))
        factor *= WORD_FACTORS.get(premium, 1)
    return Formed(after.tiles[run.start : run.stop : run.step], run, tuple(points), factor)


def _illegal(reason: str) -> RackwiseError:
    return RackwiseError("bad_move", reason)
