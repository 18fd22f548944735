"""The options of a search, described once for Python, JSON and the command line."""

import os
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypedDict, get_args

from solver.errors import RackwiseError, quoted
from solver.tiles.alphabet import MAX_TILES

Sort = Literal["length", "score", "alphabet", "commonness"]


class WordOptions(TypedDict, total=False):
    """The keyword arguments of `words` and `anagrams`. None is the same as leaving one out."""

    starts_with: str | None
    ends_with: str | None
    contains: str | None
    must_use: str | None
    must_not_use: str | None
    length: int | None
    min_length: int | None
    max_length: int | None
    common: bool | None
    family: bool | None
    sort: Sort | None
    limit: int | None
    offset: int | None
    game: str | None
    lexicon: str | os.PathLike[str] | None


class Option(NamedTuple):
    """What an option's value may be, and how to describe it."""

    kind: Literal["text", "path", "count", "length", "flag"]
    placeholder: str
    help: str
    choices: tuple[str, ...] = ()


OPTIONS = {
    "starts_with": Option("text", "LETTERS", "only words that start with these letters"),
    "ends_with": Option("text", "LETTERS", "only words that end with these letters"),
    "contains": Option("text", "LETTERS", "only words with these letters side by side"),
    "must_use": Option("text", "LETTERS", "only words with all of these letters, anywhere"),
    "must_not_use": Option("text", "LETTERS", "only words with none of these letters"),
    "length": Option("length", "N", "only words of N tiles"),
    "min_length": Option("length", "N", "only words of N tiles or more (default: 2)"),
    "max_length": Option("length", "N", "only words of N tiles or fewer"),
    "common": Option("flag", "", "only common words"),
    "family": Option("flag", "", "leave out offensive words"),
    "sort": Option("text", "ORDER", "length, score, alphabet or commonness", get_args(Sort)),
    "limit": Option("count", "N", "give at most N words; 0 is all (default)"),
    "offset": Option("count", "N", "skip the first N words"),
    "game": Option("text", "ID", "whose tiles and scores to use (default: scrabble-en)"),
    "lexicon": Option("path", "NAME|FILE", "a bundled list, an index file or a plain word list"),
}


def label(name: str) -> str:
    """An option's name as every face can show it: "Starts with"."""
    return name.replace("_", " ").capitalize()


def check_options(options: Mapping[str, object]) -> None:
    """Refuse an unknown option, or a value of the wrong kind."""
    for name, value in options.items():
        if name not in OPTIONS:
            raise RackwiseError(
                "bad_option", f"There is no option {quoted(name)}. Use: {', '.join(OPTIONS)}."
            )
        if value is not None and (wanted := _unmet(OPTIONS[name], value)):
            raise RackwiseError("bad_option", f"{label(name)} must be {wanted}.")


def _unmet(option: Option, value: object) -> str | None:
    """What the value should have been, or None if it is that."""
    if option.choices:
        return None if value in option.choices else f"one of {', '.join(option.choices)}"
    match option.kind:
        case "text":
            return None if isinstance(value, str) else "text"
        case "path":
            return None if value and isinstance(value, str | os.PathLike) else "a name or a file"
        case "flag":
            return None if isinstance(value, bool) else "true or false"
        case "count":
            return None if type(value) is int and value >= 0 else "a whole number, 0 or more"
        case "length":
            fits = type(value) is int and 1 <= value <= MAX_TILES
            return None if fits else f"a whole number from 1 to {MAX_TILES}"
