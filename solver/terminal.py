"""Replies as lines of text: columns for people, tab-separated rows for programs."""

from collections.abc import Iterator
from itertools import groupby

from solver.api import Reply


def tabulated(reply: Reply) -> Iterator[str]:
    """A word a line, with its score and what its blanks stand for."""
    for row in reply["results"]:
        yield f"{row['word']}\t{row['score']}\t{' '.join(row['blank_letters'])}".rstrip()


def grouped(reply: Reply, width: int) -> Iterator[str]:
    """Columns, under a heading for each length if the words come longest first, then the total."""
    rows = reply["results"]
    lengths = [len(row["tiles"]) for row in rows]
    if lengths == sorted(lengths, reverse=True):
        totals = {group["length"]: group["total"] for group in reply["lengths"]}
        for length, group in groupby(rows, lambda row: len(row["tiles"])):
            yield f"{_counted(length, 'letter')} ({totals[length]:,})"
            yield from _columns(list(group), width)
    else:
        yield from _columns(rows, width)
    notes = [f"{_counted(reply['total'], 'word')}."]
    if len(rows) < reply["total"]:
        notes.append(f"{len(rows):,} shown; --limit 0 shows all.")
    if reply["blocked"]:
        notes.append(f"The family filter hid {reply['blocked']:,}.")
    if any(row["blanks"] for row in rows):
        notes.append("Lower case is a blank.")
    if any(row["common"] for row in rows):
        notes.append("* marks a common word.")
    yield " ".join(notes)


def _columns(rows: list[Reply], width: int) -> Iterator[str]:
    cells = [f"{_marked(row)} {row['score']}" for row in rows]
    size = max(map(len, cells)) + 2
    across = max(1, (width - 2) // size)
    for start in range(0, len(cells), across):
        yield "  " + "".join(cell.ljust(size) for cell in cells[start : start + across]).rstrip()


def _marked(row: Reply) -> str:
    faces = [face.lower() if n in row["blanks"] else face for n, face in enumerate(row["tiles"])]
    return "".join(faces) + ("*" if row["common"] else "")


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
