"""JSON in, JSON out: the only door to the engine for the page and the command line.

>>> answer({"op": "words", "q": "AELPP", "limit": 1})["total"]
30
>>> handle('{"op": "words", "q": ""}')[:33]
'{"error": {"code": "empty_query",'
"""

import json
from dataclasses import is_dataclass
from typing import Any

import solver
from solver.data import NotYetSuppliedError, expect, supply
from solver.errors import RackwiseError, quoted
from solver.index.library import prepare_more
from solver.search.options import OPTIONS, TAKEN_BY

Reply = dict[str, Any]

OPS = {
    "words": "every word from some of the letters",
    "anagrams": "every word that uses all of the letters",
    "match": "every entry that fits a crossword pattern or Wordle guesses",
    "bingos": "for each letter, the words that it makes with all of the letters",
    "check": "whether words are valid, with their hooks, anagrams and definitions",
    "complete": "the words that start with these letters",
    "suggest": "what a misspelling may have meant",
}

__all__ = [
    "OPS",
    "OPTIONS",
    "TAKEN_BY",
    "Reply",
    "answer",
    "error_reply",
    "expect",
    "handle",
    "prepare_more",
    "supply",
]


def answer(request: object) -> Reply:
    """The reply to a request. Bad input gives an error reply, never an exception."""
    try:
        if not isinstance(request, dict):
            raise RackwiseError("bad_request", 'A request is an object with an "op" and a "q".')
        options = dict(request)
        op = options.pop("op", None)
        if not isinstance(op, str) or op not in OPS:
            problem = f"There is no op {quoted(op)}" if isinstance(op, str) else "The op is missing"
            raise RackwiseError("unknown_op", f"{problem}. Use: {', '.join(OPS)}.")
        return _plain(getattr(solver, op)(options.pop("q", ""), **options))
    except RackwiseError as error:
        return error_reply(error)


def handle(request: str) -> str:
    """`answer`, from JSON text to JSON text.

    A host that has called `expect` may get `{"need": NAME}`: it must `supply` that and ask again.
    """
    try:
        parsed = json.loads(request)
    except (ValueError, RecursionError):
        return json.dumps(error_reply(RackwiseError("bad_request", "The request is not JSON.")))
    try:
        return json.dumps(answer(parsed))
    except NotYetSuppliedError as missing:
        return json.dumps({"need": str(missing)})


def error_reply(error: RackwiseError) -> Reply:
    """The reply that stands for an error."""
    where = {} if error.position is None else {"position": error.position}
    return {"error": {"code": error.code, "message": error.message, **where}}


def _plain(record: object) -> Reply:
    """`dataclasses.asdict`, without the deep copies that make it slow."""
    return {
        name: _plain_rows(value) if _is_rows(value) else value
        for name, value in vars(record).items()
    }


def _plain_rows(rows: tuple[object, ...]) -> list[Reply]:
    return list(map(vars if rows and isinstance(rows[0], solver.Word) else _plain, rows))


def _is_rows(value: object) -> bool:
    return isinstance(value, tuple) and (not value or is_dataclass(value[0]))
