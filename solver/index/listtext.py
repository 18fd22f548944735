"""A word list's bytes as text: in the encodings that editors save, perhaps gzipped."""

import re
import zlib

from solver.data.files import is_broken_utf8, marked_encoding
from solver.errors import RackwiseError, quoted
from solver.index.limits import MAX_BYTES, check_list_size
from solver.tiles.alphabet import Alphabet

_GZIP = b"\x1f\x8b"
_DOCUMENTS = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip file, workbook or document",
    b"\xd0\xcf\x11\xe0": "a workbook or document",
    b"{\\rtf": "rich text",
}
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html)", re.IGNORECASE)
_LEGACY = {"pl": {"cp1250": "Windows-1250", "iso8859_2": "ISO 8859-2"}}
"""The encodings that came before UTF-8, where an alphabet's was not Windows-1252."""
_ADVICE = "Save it as plain text or CSV in UTF-8, with one word on each line."
_OTHER_LINE_ENDS = re.compile("\r\n?|[\v\f\x1c-\x1e\x85\u2028\u2029]")


def text_of(content: bytes, name: str, alphabet: Alphabet) -> tuple[str, list[str]]:
    """The text, with one kind of line end, and a warning if its encoding had to be guessed."""
    text, warnings = _decoded(_unzipped(content, name), name, alphabet)
    if _MARKUP.match(text):
        raise RackwiseError("bad_list", f"{name} is a web page or XML, not a word list. {_ADVICE}")
    return _OTHER_LINE_ENDS.sub("\n", text), warnings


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


def _decoded(content: bytes, name: str, alphabet: Alphabet) -> tuple[str, list[str]]:
    for start, kind in _DOCUMENTS.items():
        if content.startswith(start):
            raise RackwiseError("bad_list", f"{name} is {kind}, not a word list. {_ADVICE}")
    marked = marked_encoding(content)
    if not marked and b"\0" in content:
        raise RackwiseError("bad_list", f"{name} is not text in a known encoding. {_ADVICE}")
    try:
        return content.decode(marked or "utf-8"), []
    except UnicodeDecodeError as error:
        if marked or is_broken_utf8(content):
            problem = f"{name} has broken or mixed encodings at byte {error.start:,}."
            raise RackwiseError("bad_list", f"{problem} {_ADVICE}") from None
        around = slice(max(0, error.start - 20), error.start + 20)
    encodings = _LEGACY.get(alphabet.id, {"cp1252": "Windows-1252"})

    def letters_in(encoding: str) -> int:
        sample = content[:50_000].decode(encoding, "replace").upper()
        return sum(map(alphabet.characters.__contains__, sample))

    text = content.decode(best := max(encodings, key=letters_in), "replace")
    example = next((word for word in text[around].split() if not word.isascii()), "")
    guess = f"{name} is not UTF-8, so it was read as {encodings[best]}, giving {quoted(example)}."
    return text, [f"{guess} If accents are wrong: {_ADVICE}"]
