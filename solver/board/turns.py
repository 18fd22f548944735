"""A game record played out under a game's rules: the position and the true score at each line."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.board.gcg import GAME_PRAGMA, Event, Record, malformed
from solver.board.notation import Hand, read_hand
from solver.board.placement import Judged, judge, lay
from solver.board.position import Position
from solver.errors import RackwiseError
from solver.tiles.game import DEFAULT_GAME, Game, game, game_ids

MAX_EVENTS = 2_000


class Step(NamedTuple):
    """`judged` is the placement that a play made, or that a withdrawal took back."""

    event: Event
    hand: Hand
    before: Position
    after: Position
    judged: Judged | None

    @property
    def score(self) -> int:
        """Ours for a placement and its withdrawal. The rest depend on a club's rules, and stand."""
        if self.judged is None:
            return self.event.score
        return self.judged.score if self.event.kind == "play" else -self.judged.score


def play_out(record: Record, rules: Game) -> Iterator[Step]:
    """Refuses a line that cannot have happened. Words need not be in any list, nor racks whole."""
    if len(record.events) > MAX_EVENTS:
        raise RackwiseError("too_large", f"The limit for a game is {MAX_EVENTS:,} turns.")
    position = Position(rules)
    standing: Step | None = None
    for event in record.events:
        before, judged = position, None
        try:
            hand = read_hand(event.rack, rules)
            if event.kind == "play":
                placed = lay(position, event.position, event.tiles)
                judged, position = judge(position, placed), position.with_tiles(placed)
        except RackwiseError as error:
            raise malformed(event.line, error.message) from None
        if event.kind == "withdrawn":
            if not standing or standing.event.player != event.player:
                raise malformed(
                    event.line, "The last word played is not this player's to withdraw."
                )
            judged, position, standing = standing.judged, standing.before, None
        step = Step(event, hand, before, position, judged)
        if event.kind == "play":
            standing = step
        yield step


def likeliest_game(record: Record) -> str:
    """The bundled game that the record names, or else the one under which most scores are right.

    The default stays unless it gets half of them wrong, so that a slip does not change the game.
    """
    if (named := record.pragma(GAME_PRAGMA)) in game_ids():
        return named

    def agreeing(id: str) -> int:
        count = 0
        try:
            for step in play_out(record, game(id)):
                count += step.event.kind == "play" and step.score == step.event.score
        except RackwiseError:
            pass  # The lines before it still tell which game to report the fault in.
        return count

    plays = sum([event.kind == "play" for event in record.events])
    if 2 * agreeing(DEFAULT_GAME) > plays:
        return DEFAULT_GAME
    counts = {id: agreeing(id) for id in [DEFAULT_GAME, *game_ids()]}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] >= max(3, plays / 2) else DEFAULT_GAME
