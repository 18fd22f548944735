"""Phrases, readings of a cipher and hidden words as lines of text."""

from collections.abc import Iterator

from solver.api import Reply
from solver.errors import counted
from solver.terminal import Renderer


def _phrases(reply: Reply, width: int | None) -> Iterator[str]:
    yield from (" ".join(row["words"]) for row in reply["results"])
    if width is None:
        return
    if reply["complete"]:
        yield _total(reply, "phrase")
    else:
        yield "The search stopped early, so there may be more. --max-words narrows it."


def _readings(reply: Reply, width: int | None) -> Iterator[str]:
    """In a pipe, a reading is a line. Low confidence is always said, lest a guess pass for more."""
    for number, row in enumerate(reply["results"], 1):
        text = " ".join(row["text"].split())
        if width is None:
            yield text
            continue
        yield f"{number:2}. {text}" if reply["total"] > 1 else row["text"].strip()
        if number == 1:
            shift = f" (a shift of {row['shift']})" if row["shift"] else ""
            yield f"    Cipher: {' '.join(row['key'])}{shift}"
            yield f"    Plain:  {' '.join(row['key'].values())}"
    if reply["reason"]:
        yield f"Low confidence. {reply['reason']}"


def _hidden(reply: Reply, width: int | None) -> Iterator[str]:
    """A word a line, with where it starts and ends, and its place in a FASTA record."""
    rows = [
        [
            row["display"] or row["word"],
            str(row["start"]),
            str(row["end"]),
            "reversed" if row["reversed"] else "",
            *(
                []
                if row["record"] is None
                else [" ".join(row["record"].split()), str(row["index"])]
            ),
        ]
        for row in reply["results"]
    ]
    if width is None:
        yield from ("\t".join(cells).rstrip() for cells in rows)
        return
    sizes = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield from ("  ".join(map(str.ljust, cells, sizes)).rstrip() for cells in rows)
    yield f"{_total(reply, 'hidden word')} Positions count from 0."


def _total(reply: Reply, noun: str) -> str:
    shown = len(reply["results"])
    more = f" {shown:,} shown; --limit 0 shows all." if shown < reply["total"] else ""
    return f"{counted(reply['total'], noun)}.{more}"


RENDERERS: dict[str, Renderer] = {"phrases": _phrases, "cryptogram": _readings, "hidden": _hidden}
