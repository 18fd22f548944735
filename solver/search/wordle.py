"""The page's operation that turns Wordle guesses into squares."""

from typing import Any

from solver.search.ops import OPS
from solver.search.query import check_request
from solver.tiles.game import open_game
from solver.tiles.guess import squares_of


def guesses(q: str, **options: Any) -> dict[str, Any]:
    """A square for each tile, so that Spanish RR has one."""
    check_request(q, options, OPS["_guesses"])
    return {"guesses": squares_of(q, open_game(options.get("game")).alphabet)}
