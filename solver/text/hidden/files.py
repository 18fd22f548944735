"""Reading a text or FASTA file."""

import os

from solver.data.files import is_broken_utf8, marked_encoding, read_file, shown_path
from solver.errors import RackwiseError
from solver.text.hidden.passage import MAX_CHARACTERS, too_long

_MAX_BYTES = 4 * MAX_CHARACTERS + 4
_ADVICE = "Save it as plain UTF-8 text, and unpack it if it is compressed."


def read_text(path: str | os.PathLike[str]) -> tuple[str, tuple[str, ...]]:
    """The text with its line ends as they are, and a warning if its encoding had to be guessed."""
    content, name = read_file(path, _MAX_BYTES, "bad_option"), shown_path(path)
    if len(content) > _MAX_BYTES:
        raise too_long()
    marked = marked_encoding(content)
    is_wide = marked in ("utf-16", "utf-32")
    if not is_wide and (b"\0" in content or content.startswith((b"%PDF", b"{\\rtf"))):
        raise RackwiseError("bad_option", f"{name} is not plain text. {_ADVICE}")
    try:
        return content.decode(marked or "utf-8"), ()
    except UnicodeDecodeError as error:
        if marked or is_broken_utf8(content):
            problem = f"{name} has broken or mixed encodings at byte {error.start:,}."
            raise RackwiseError("bad_option", f"{problem} {_ADVICE}") from None
    guess = f"{name} is not UTF-8, so it was read as Windows-1252."
    return content.decode("cp1252", "replace"), (guess,)
