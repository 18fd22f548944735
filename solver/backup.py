"""Checking the page's export file, all of it, before any is stored. See docs/stored-data.md."""

import json
from collections.abc import Iterator
from typing import Any, NoReturn

from solver.errors import RackwiseError, quoted
from solver.index import personal
from solver.index.limits import MAX_BYTES
from solver.index.steps import answer_of, stretch
from solver.index.wordlist import reading_word_list
from solver.ops import function, op_named, tables
from solver.search.query import check_request
from solver.tiles.game import open_game

FORMAT = 1
MAX_RECORD = 1_000_000
"""For all but a list's words, in characters of JSON."""


def check_backup(q: str, **options: Any) -> object:
    """`checking`, all at once."""
    return answer_of(checking(q, **options))


def checking(q: str, **options: Any) -> Iterator[object]:
    """The steps of checking the host's `file`, which the user knows as `q`."""
    check_request(q, options, op_named("_check_backup"))
    name = quoted(q, longest=80)
    records = _records(personal.taken(options["file"]) if options.get("file") else b"", name)
    checkers = {kind: home for table in tables("SAVED") for kind, home in table.items()}
    for done, ((kind, id), value) in enumerate(records.items()):
        yield done / len(records)
        try:
            if kind not in checkers:
                raise RackwiseError("bad_save", "This release does not know its kind.")
            if kind != "own-entries" and len(json.dumps(value)) > MAX_RECORD:
                raise RackwiseError("too_large", "The limit for one is 1 MB.")
            function(*checkers[kind].split(":"))(value)
            if kind == "own-list":
                entries = records.get(("own-entries", id))
                function(*checkers["own-entries"].split(":"))(entries)
                assert entries
                if not id.startswith(personal.PREFIX) or "." in id:
                    raise RackwiseError("bad_save", "Its id is not a list’s.")
                text = entries["text"].encode(errors="replace")
                steps = reading_word_list(text, "It", open_game(value["game"]).alphabet)
                yield from stretch(done / len(records), (done + 1) / len(records), steps)
        except RackwiseError as error:
            problem = f"{name} has a record that cannot be used: {quoted(kind)}, {quoted(id)}."
            raise RackwiseError("bad_save", f"{problem} {error}") from None
    yield {"records": len(records)}


def _records(content: bytes, name: str) -> dict[tuple[str, str], Any]:
    if len(content) > MAX_BYTES:
        raise RackwiseError("too_large", f"The limit for {name} is {MAX_BYTES // 10**6} MB.")
    try:
        fields = json.loads(content.decode("utf-8-sig"), parse_constant=_not_json)
    except (ValueError, RecursionError):
        raise RackwiseError(
            "bad_save", f"{name} is cut off, or is not a Rackwise export."
        ) from None
    if not isinstance(fields, dict) or fields.get("rackwise") != "export":
        raise RackwiseError("bad_save", f"{name} is not a Rackwise export.")
    if fields.get("format") != FORMAT:
        raise RackwiseError("bad_save", f"{name} is in a newer format. Update Rackwise.")
    settings, listed = fields.get("settings"), fields.get("records")
    if not (
        isinstance(settings, dict)
        and all(isinstance(value, str) for value in settings.values())
        and isinstance(listed, list)
        and all(isinstance(r, list) and list(map(type, r)) == [str, str, dict] for r in listed)
        and len(records := {(kind, id): value for kind, id, value in listed}) == len(listed)
    ):
        raise RackwiseError(
            "bad_save", f"{name} is damaged: its settings or records are malformed."
        )
    return records


def _not_json(constant: str) -> NoReturn:
    raise ValueError(constant)
