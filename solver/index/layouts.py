"""Telling how a word list is laid out, from its first lines.

A guess that could be wrong is reported, and where two readings are both likely the file is refused.
"""

import csv
import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from solver.index.listnotes import Notes

HEADER = "# word\tscore\tdefinition\n"
"""Starts the text that we write ourselves, so that nothing about it is guessed."""

NUMBER = re.compile(r"-?\d[\d.,]*(?:[eE][-+]?\d\d?)?")
SPACE = " "

WORD_HEADS = {"word", "words", "entry", "term", "phrase", "spelling", "answer", "motif"}
WORD_HEADS |= {"mot", "wort", "palabra", "parola", "woord", "słowo", "palavra"}
SCORE_HEADS = {"score", "count", "frequency", "freq", "commonness", "weight"}
GLOSS_HEADS = {"definition", "meaning", "gloss", "clue", "hint", "translation", "note", "notes"}
_SURE_HEADS = {"word", "words"}
"""Those that a list is far likelier to start with as a heading than as an entry."""
_ORDER_HEADS = {"rank", "index", "id", "no", "number", "length", "points", "week", "level", "year"}

_SAMPLE = 300
_CONTENT = re.compile(r"^[^\S\n]*[^\s#].*", re.MULTILINE)
_DELIMITER = re.compile(r'(?:"[^"]*")?.*?([;,|]|: | [-–—=] )')
_DEFINED = re.compile(r"[^\s;,|:]+ +(?![-–—=:|] )(\S.*)")
_COUNTED = re.compile(rf"[^\s;,|]+ +{NUMBER.pattern}")
_ALIGNED = re.compile(r"\S   +\S")

_BULLETED = re.compile(
    r"^[^\S\n]*(?:(?:[-*•◦▪–·\uf0a7\uf0b7](?: \[[ xX]\])?|\d{1,4}\))[ \t]+|\d{1,4}[.)](?=[^\W\d]))",
    re.MULTILINE,
)
_LETTERED = re.compile(r"^[^\S\n]*[a-zA-Z][.)][ \t]+", re.MULTILINE)
_NUMBERED = re.compile(r"^[^\S\n]*\d+ +(?=[^\W\d])", re.MULTILINE)


class Layout(NamedTuple):
    """Columns count from 0. Without `word`, every cell is one. Reading starts at `start`.

    `marker` finds what stands before each entry, such as a bullet, and is no part of it.
    """

    start: int
    delimiter: str = ""
    word: int | None = 0
    score: int | None = None
    gloss: int | None = None
    gloss_runs_on: bool = False
    marker: re.Pattern[str] | None = None


def cells_of(line: str, delimiter: str) -> list[str]:
    """One line's cells. Quotes are a spreadsheet's, unless they make no sense as that."""
    if delimiter == SPACE:
        return line.split(None, 1)
    if '"' in line and len(delimiter) == 1:
        try:
            return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
        except csv.Error:
            pass
    return line.split(delimiter)


def layout_of(text: str, notes: Notes) -> Layout:
    """Titles and headings are passed over, and noted."""
    if text.startswith(HEADER):
        return Layout(0, "\t", 0, 1, 2, True)
    found = list(islice(_CONTENT.finditer(text), _SAMPLE))
    start = 0

    def skip_first() -> int:
        line = found.pop(0)
        number = text.count("\n", 0, line.start()) + 1
        notes.skip(number, line[0].strip(), "as a heading", "It is no entry.")
        return line.end()

    if _starts_with_title(text, found):
        start = skip_first()
    marker = _marker([line[0] for line in found], notes)
    whole = [marker.sub("", line[0]) if marker else line[0] for line in found]
    lines = [line.strip().rstrip(",;") for line in whole]
    if not (delimiter := _delimiter(lines, notes)):
        _check_phrases(lines, notes)
        if len(lines) > 1 and lines[0].lower() in WORD_HEADS:
            if lines[0].istitle() and not lines[1].istitle():
                start = skip_first()
            elif lines[0].lower() in _SURE_HEADS and not lines[1].lower().startswith("wo"):
                kept = f"The first line of {notes.name}, {lines[0]!r}, was read as an entry."
                notes.guesses.append(f"{kept} If it is a heading, put # before it.")
        return Layout(start, marker=marker)
    rows = [[cell.strip() for cell in cells_of(line.rstrip(), delimiter)[:50]] for line in whole]
    rows = [
        cells[: max([n + 1 for n, cell in enumerate(cells) if cell], default=0)] for cells in rows
    ]
    first = next((n for n, cells in enumerate(rows) if len(cells) > 1), 0)
    heads = [cell.lower() for cell in rows[first]]
    if not _are_heads(heads, rows[first + 1 :], delimiter):
        return _without_heads(Layout(start, delimiter, marker=marker), rows, notes)
    for _ in range(first + 1):
        start = skip_first()
    return _with_heads(Layout(start, delimiter, marker=marker), heads, rows[first + 1 :], notes)


def _starts_with_title(text: str, lines: list[re.Match[str]]) -> bool:
    """A title has several words and stands apart, where the lines after it do not."""
    if len(lines) < 3 or SPACE not in lines[0][0].strip() or "\t" in lines[0][0].strip():
        return False
    gaps = [text.count("\n", lines[n].end(), lines[n + 1].start()) for n in (0, 1)]
    return gaps[0] > gaps[1]


def _marker(lines: list[str], notes: Notes) -> re.Pattern[str] | None:
    def most(marker: re.Pattern[str]) -> bool:
        return 2 * sum(bool(marker.match(line)) for line in lines) > len(lines)

    if most(_NUMBERED):
        notes.guesses.append(f"In {notes.name}, the number before each entry was left out.")
        return _NUMBERED
    letters = [line.strip()[0].lower() for line in lines if _LETTERED.match(line)]
    if letters[:3] == ["a", "b", "c"] and most(_LETTERED):
        return _LETTERED
    return _BULLETED if most(_BULLETED) else None


def _delimiter(lines: list[str], notes: Notes) -> str:
    def most(count: int, share: float = 0.5) -> bool:
        return count > 0 and count >= share * len(lines)

    if most(sum("\t" in line for line in lines)):
        return "\t"
    if most(sum(bool(_COUNTED.fullmatch(line)) for line in lines)):
        return SPACE
    capitals = [line for line in lines if line.split(SPACE)[0].isupper()]
    defined = [
        rest for line in capitals if (rest := _DEFINED.match(line)) and not rest[1].isupper()
    ]
    if most(len(capitals), 0.8) and most(len(defined), 0.2):
        notes.guesses.append(f"In {notes.name}, what follows each word was read as its definition.")
        return SPACE
    firsts = Counter(found[1] for line in lines if (found := _DELIMITER.match(line)))
    return next((mark for mark, count in firsts.most_common(1) if most(count)), "")


def _check_phrases(lines: list[str], notes: Notes) -> None:
    words = [sum(part[0].isalpha() for part in line.split()) for line in lines if line[:1] != '"']
    aligned = sum(bool(_ALIGNED.search(line)) for line in lines)
    if max(sum(count >= 3 for count in words), aligned) > 0.6 * len(lines):
        raise notes.refusal(
            "has several words on a line, and could be read in more than one way. Put a comma "
            "between words, a tab before a definition, or quotes around a phrase."
        )


def _numeric(rows: list[list[str]], column: int) -> bool:
    cells = [cells[column] for cells in rows if len(cells) > max(column, 1) and cells[column]]
    return bool(cells) and sum(bool(NUMBER.fullmatch(cell)) for cell in cells) >= 0.8 * len(cells)


def _are_heads(first: list[str], rest: list[list[str]], delimiter: str) -> bool:
    if not rest:
        return len(first) > 1 and first[0] == "word" and set(first[1:]) <= SCORE_HEADS | GLOSS_HEADS
    if any(map(NUMBER.fullmatch, first)):
        return False
    is_table = delimiter in ",;|\t" and max(map(len, rest)) <= len(first)
    if is_table and first and first[0] in _SURE_HEADS and all(x.count(SPACE) < 2 for x in first):
        return True
    known = WORD_HEADS.intersection(first) and (SCORE_HEADS | GLOSS_HEADS).intersection(first)
    return bool(known) or any(cell and _numeric(rest, n) for n, cell in enumerate(first))


def _with_heads(layout: Layout, heads: list[str], rows: list[list[str]], notes: Notes) -> Layout:
    def column(names: set[str], otherwise: list[int]) -> int | None:
        return next(iter([n for n, head in enumerate(heads) if head in names] + otherwise), None)

    numbers = [n for n in range(len(heads)) if _numeric(rows, n)]
    word = column(WORD_HEADS, [n for n in range(len(heads)) if n not in numbers]) or 0
    score = column(SCORE_HEADS, [n for n in numbers if n > word and heads[n] not in _ORDER_HEADS])
    gloss = column(GLOSS_HEADS, [])
    if unused := [str(n + 1) for n in range(len(heads)) if n not in (word, score, gloss)]:
        notes.guesses.append(
            f"Words were read from column {word + 1} of {notes.name}, and column "
            f"{', '.join(unused)} not used. The headings that count are word, score and definition."
        )
    return layout._replace(
        word=word, score=score, gloss=gloss, gloss_runs_on=gloss == len(heads) - 1
    )


def _without_heads(layout: Layout, rows: list[list[str]], notes: Notes) -> Layout:
    widths = {len(cells) for cells in rows if len(cells) > 1} or {1}
    columns = range(min(widths))
    numbers = [n for n in range(max(widths)) if _numeric(rows, n)]
    later = [cell for cells in rows for cell in cells[1:] if cell]
    wordy = sum(SPACE not in cell for cell in later) >= 0.7 * len(later)
    one_row = sum(len(cells) > 1 for cells in rows) == 1
    is_run = one_row and layout.delimiter in ",;" and (wordy or max(widths) > 2)
    if not numbers and layout.delimiter in ",;|\t" and (wordy or is_run):
        if not is_run and len(widths) == 1 and max(widths) < 4:
            raise notes.refusal(
                f"has {max(widths)} columns of words, and could be read in more than one way. Put "
                "the headings word and definition above them, or one word on each line."
            )
        if not is_run:
            notes.guesses.append(f"Every cell of {notes.name} was read as a word.")
        return layout._replace(word=None)
    word = next((n for n in columns if n not in numbers), 0)
    score = next((n for n in numbers if n > word), None)
    gloss = next((n for n in range(word + 1, max(widths)) if n not in numbers), None)
    if word or len(numbers) > 1 or (gloss and layout.delimiter == ","):
        uses = {"words": word, "scores": score, "definitions": gloss}.items()
        read = ", ".join(f"{what} from column {n + 1}" for what, n in uses if n is not None)
        notes.guesses.append(f"{notes.name} has no headings. It was read with {read}.")
    runs_on = gloss is not None and all(n < gloss for n in numbers)
    return layout._replace(word=word, score=score, gloss=gloss, gloss_runs_on=runs_on)
