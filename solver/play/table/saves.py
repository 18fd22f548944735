"""What is stored of a board game. It is sound if its turns can be taken again from its seed."""

import unicodedata
from typing import Any, TypedDict

from solver.board.gcg import nickname
from solver.errors import RackwiseError
from solver.play.saves import PLAYERS
from solver.play.soundness import need, shaped
from solver.play.table.computer import STRENGTHS
from solver.play.table.rules import Table
from solver.tiles.game import open_game

_LONGEST_NAME = 20


class Player(TypedDict):
    """`level` is the computer's strength, or empty for a person."""

    name: str
    level: str


class Saved(TypedDict):
    """`game` and `lexicon` are as a request names them, and empty for the default."""

    format: int
    game: str
    lexicon: str
    seed: int
    players: list[Player]
    turns: list[str]


def seated(players: Any) -> list[Player]:
    """The players who were asked for, each with a name that GCG can tell from the others."""
    if type(players) is not list or len(players) not in PLAYERS:
        raise RackwiseError("bad_option", f"The game is for {PLAYERS[0]} to {PLAYERS[-1]} players.")
    if not all(map(_is_player, players)):
        problem = f"Each player has a name, and a level: {', '.join(STRENGTHS)}, or empty."
        raise RackwiseError("bad_option", problem)
    seats: dict[str, Player] = {}
    for seat, player in enumerate(players, 1):
        usual = f"{player['level'].title()} bot" if player["level"] else f"Player {seat}"
        name = wanted = _tidied(player["name"]) or usual
        for copy in PLAYERS:
            if nickname(name) in seats:
                name = f"{wanted[: _LONGEST_NAME - 2].strip()} {copy}"
        seats[nickname(name)] = {"name": name, "level": player["level"]}
    return list(seats.values())


def resumed(value: Any) -> Table:
    """The game that a stored value holds. Refuses one that is not sound."""
    saved = shaped(value, Saved, "board game")
    players = saved["players"]
    is_distinct = len({nickname(player["name"]) for player in players}) == len(players)
    is_seated = len(players) in PLAYERS and all(map(_is_player, players))
    need(is_seated and is_distinct, "board game", "players")
    table = Table(open_game(saved["game"] or None), len(players), saved["seed"])
    for number, turn in enumerate(saved["turns"], 1):
        try:
            table.take(turn)
        except RackwiseError as error:
            problem = f"This saved board game is damaged at turn {number}. {error}"
            raise RackwiseError("bad_save", problem) from None
    return table


def _is_player(value: object) -> bool:
    return (
        type(value) is dict
        and type(value.get("name")) is str
        and value.get("level") in ("", *STRENGTHS)
    )


def _tidied(name: str) -> str:
    plain = [" " if unicodedata.category(x) in ("Cc", "Cs") else x for x in name]
    return " ".join("".join(plain).split())[:_LONGEST_NAME].strip()
