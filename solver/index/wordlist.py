"""Plain word lists: one word a line, in the encodings that editors save, perhaps gzipped.

A line that is not one word is left out and reported, never guessed at.
"""

import codecs
import re
import zlib

from solver.errors import RackwiseError, quoted
from solver.index.lexicon import About, Lexicon, shelve
from solver.index.limits import MAX_BYTES, check_list_size
from solver.tiles.alphabet import Alphabet, Tiles
from solver.tiles.rack import check_tile_count, check_typed_length

EXAMPLES = 3

_GZIP = b"\x1f\x8b"
_MARKED_ENCODINGS = [  # UTF-32 comes first: its mark begins with UTF-16's.
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8-sig"),
]
_DOCUMENTS = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip file, workbook or document",
    b"\xd0\xcf\x11\xe0": "a workbook or document",
    b"{\\rtf": "rich text",
}
_LINE_END = re.compile(r"\r\n?|\n")
_QUOTED = re.compile(r'"([^"]*)"')


def read_word_list(content: bytes, name: str, alphabet: Alphabet) -> Lexicon:
    """The lexicon of a file's words, read in this alphabet."""
    text, warnings = _decoded(_unzipped(content, name), name)
    words: dict[Tiles, None] = {}
    skipped, examples = 0, []
    for number, line in enumerate(_LINE_END.split(text), 1):
        try:
            if word := _word(line, alphabet):
                words[word] = None
        except RackwiseError as error:
            skipped += 1
            if skipped <= EXAMPLES:
                examples.append(f"Line {number}, {quoted(line.strip())}: {error}")
        if number % 100_000 == 0:
            check_list_size(name, entries=len(words))
    check_list_size(name, entries=len(words))
    if not words:
        problem = f"{name} holds no words: a word list has one word on each line."
        raise RackwiseError("bad_list", " ".join([problem, *examples]))
    if skipped:
        lines = "1 line" if skipped == 1 else f"{skipped:,} lines"
        warnings.append(" ".join([f"Skipped {lines} of {name}.", *examples]))
    return shelve(words, alphabet, About(name), tuple(warnings))


def _word(line: str, alphabet: Alphabet) -> Tiles:
    """Empty for a blank line or a comment. Spreadsheets add quotes and empty cells."""
    entry = line.strip().strip(",;")
    if entry.startswith("#"):
        return b""
    if cell := _QUOTED.fullmatch(entry):
        entry = cell[1].strip()
    check_typed_length(entry)
    word = alphabet.tiles(entry)
    check_tile_count(len(word))
    return word


def _unzipped(content: bytes, name: str) -> bytes:
    if not content.startswith(_GZIP):
        return content
    unzipped = bytearray()
    while content:  # `cat a.gz b.gz` makes one file of several streams.
        stream = zlib.decompressobj(wbits=zlib.MAX_WBITS + 16)
        try:
            unzipped += stream.decompress(content, MAX_BYTES + 1 - len(unzipped))
        except zlib.error:
            raise RackwiseError("bad_list", f"{name} is a damaged gzip file.") from None
        check_list_size(name, size=len(unzipped))
        if not stream.eof:
            raise RackwiseError("bad_list", f"{name} is a gzip file that is cut off.")
        content = stream.unused_data.lstrip(b"\0")
    return bytes(unzipped)


def _decoded(content: bytes, name: str) -> tuple[str, list[str]]:
    """The text, and a warning if its encoding had to be guessed."""
    advice = "Save it as plain UTF-8 text, with one word on each line."
    for start, kind in _DOCUMENTS.items():
        if content.startswith(start):
            raise RackwiseError("bad_list", f"{name} is {kind}, not a word list. {advice}")
    marked = next((enc for marks, enc in _MARKED_ENCODINGS if content.startswith(marks)), None)
    if not marked and b"\0" in content:
        raise RackwiseError("bad_list", f"{name} is not text in a known encoding. {advice}")
    try:
        return content.decode(marked or "utf-8"), []
    except UnicodeDecodeError as error:
        # UTF-8 with one bad byte must not be taken for Windows-1252: every accent would be misread.
        if marked or not content.decode("utf-8", "ignore").isascii():
            problem = f"{name} has broken or mixed encodings at byte {error.start:,}."
            raise RackwiseError("bad_list", f"{problem} {advice}") from None
    guess = f"{name} is not UTF-8, so it was read as Windows-1252. If accents are wrong: {advice}"
    return content.decode("cp1252", "replace"), [guess]
