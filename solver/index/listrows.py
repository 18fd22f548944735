"""A word list's text as entries, a few thousand at a time: from lines, tables or JSON."""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from solver.errors import quoted
from solver.index.layouts import (
    GLOSS_HEADS,
    NUMBER,
    SCORE_HEADS,
    WORD_HEADS,
    Layout,
    cells_of,
    layout_of,
)
from solver.index.listnotes import Notes

_CHARACTERS, _ITEMS = 40_000, 4_000
"""The size of a batch."""
_JSON = re.compile(r'\s*(\[\s*["{\[\]\d]|\{\s*["}])')
_PRINTED = re.compile(r"\s*\[\s*'")
"""A list as Python prints it."""


class Batch(NamedTuple):
    """Entries by column, with their line numbers. `done` is the share of the file before them."""

    done: float
    numbers: Sequence[int]
    forms: list[str]
    scores: list[str] | None = None
    glosses: list[str] | None = None


def batches(text: str, notes: Notes) -> Iterator[Batch]:
    """A form may still be blank, a comment, or no word."""
    if _JSON.match(text):
        yield from _from_json(text, notes)
        return
    if _PRINTED.match(text) and text.rstrip().endswith("]"):
        text = text.replace("[", "", 1).rstrip()[:-1]
    layout = layout_of(text, notes)
    at, number = layout.start, text.count("\n", 0, layout.start) + 1
    while at < len(text):
        end = _batch_end(text, at)
        part = layout.marker.sub("", text[at:end]) if layout.marker else text[at:end]
        yield _from_lines(at / len(text), part, number, layout)
        at, number = end + 1, number + part.count("\n") + 1


def _batch_end(text: str, start: int) -> int:
    """At the end of a line, and if one is near, outside quotes."""
    end = start + _CHARACTERS
    for _ in range(50):
        if (end := text.find("\n", end + 1)) < 0:
            return len(text)
        if text.count('"', start, end) % 2 == 0:
            break
    return end


def _from_lines(done: float, part: str, first: int, layout: Layout) -> Batch:
    lines, delimiter = part.split("\n"), layout.delimiter
    numbers: Sequence[int] = range(first, first + len(lines))
    if not delimiter or (delimiter not in part and not layout.word):
        return Batch(done, numbers, list(map(str.strip, lines)))
    lines = ["" if line.lstrip()[:1] == "#" else line for line in lines] if "#" in part else lines
    if '"' in part and delimiter in ",;" and (spanning := _with_line_ends(lines, delimiter, first)):
        numbers, rows = spanning
    else:
        rows = [cells_of(line, delimiter) for line in lines]
    if layout.word is None:
        numbers = [number for number, cells in zip(numbers, rows, strict=True) for _ in cells]
        return Batch(done, numbers, [cell.strip() for cells in rows for cell in cells])

    def column(n: int | None) -> list[str] | None:
        return None if n is None else [cells[n].strip() if len(cells) > n else "" for cells in rows]

    glosses = column(layout.gloss)
    if layout.gloss_runs_on:
        glosses = [delimiter.join(cells[layout.gloss :]).strip(delimiter) for cells in rows]
    # A line without the column of words is taken whole, so that it is either read or reported.
    n = layout.word
    forms = [(cells[n] if len(cells) > n else delimiter.join(cells)).strip() for cells in rows]
    return Batch(done, numbers, forms, column(layout.score), glosses)


def _with_line_ends(
    lines: list[str], delimiter: str, first: int
) -> tuple[list[int], list[list[str]]] | None:
    """Rows whose quoted cells may span lines, or None if the quotes are not a spreadsheet's."""
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    numbers, rows = [first], []
    try:
        for cells in reader:
            rows.append([cell.replace("\n", " ") for cell in cells])
            numbers.append(first + reader.line_num)
    except csv.Error:
        return None
    return numbers[:-1], rows


def _from_json(text: str, notes: Notes) -> Iterator[Batch]:
    try:
        parsed = json.loads(text)
    except (ValueError, RecursionError) as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise notes.refusal(
            f"is broken JSON{where}. Mend it, or save one word on each line."
        ) from None
    if isinstance(parsed, dict):
        lists = {key: value for key, value in parsed.items() if isinstance(value, list)}
        if len(lists) > 1 or any(isinstance(value, dict) for value in parsed.values()):
            raise notes.refusal(
                'could be read in more than one way. Give one array: ["cat", "dog"].'
            )
        if len(parsed) > 1 and (key := next(iter(lists), "")) and key.lower() not in WORD_HEADS:
            notes.guesses.append(f"Of {notes.name}, only the array {quoted(key)} was read.")
        parsed = next(iter(lists.values()), None) if lists else list(parsed.items())
    notes.unit = "item"
    for start in range(0, len(parsed), _ITEMS):
        forms, scores, glosses = zip(*map(_item, parsed[start : start + _ITEMS]), strict=True)
        numbers = range(start + 1, start + 1 + len(forms))
        yield Batch(start / len(parsed), numbers, list(forms), list(scores), list(glosses))


def _item(item: Any) -> tuple[str, str, str]:
    """A word, a pair of a word and its score or definition, or an object with those."""
    values = [item]
    if isinstance(item, dict):
        fields = {key.lower(): value for key, value in item.items()}
        heads = (WORD_HEADS, SCORE_HEADS, GLOSS_HEADS)
        values = [next((fields[key] for key in fields if key in names), None) for names in heads]
    elif isinstance(item, tuple) or (
        isinstance(item, list) and len(item) == 2 and type(item[1]) in (int, float)
    ):
        values = list(item)
    word, *rest = values
    if not isinstance(word, str):
        return f"<{json.dumps(item)[:60]}>", "", ""  # No word, so it is reported.
    texts = [str(value) for value in rest if type(value) in (int, float, str)]
    score = next(filter(NUMBER.fullmatch, texts), "")
    return " ".join(word.split()), score, next((text for text in texts if text != score), "")
