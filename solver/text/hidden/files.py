"""Reading a text or FASTA file."""

import os

from solver.errors import RackwiseError, quoted
from solver.text.hidden.passage import MAX_CHARACTERS, too_long

_MAX_BYTES = 4 * MAX_CHARACTERS + 4
_MARKS = {  # UTF-32 comes first: its mark begins with UTF-16's.
    (b"\xff\xfe\0\0", b"\0\0\xfe\xff"): "utf-32",
    (b"\xff\xfe", b"\xfe\xff"): "utf-16",
}


def read_text(path: str | os.PathLike[str]) -> tuple[str, tuple[str, ...]]:
    """The text with its line ends as they are, and a warning if its encoding had to be guessed."""
    name = quoted(os.fspath(path), longest=200)
    try:
        with open(path, "rb") as file:  # noqa: PTH123 - The page would pay for pathlib.
            content = file.read(_MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise RackwiseError("bad_option", f"Cannot read {name}: {reason}.") from None
    if len(content) > _MAX_BYTES:
        raise too_long()
    advice = "Save it as plain UTF-8 text, and unpack it if it is compressed."
    wide = next((encoding for marks, encoding in _MARKS.items() if content.startswith(marks)), None)
    if not wide and (b"\0" in content or content.startswith((b"%PDF", b"{\\rtf"))):
        raise RackwiseError("bad_option", f"{name} is not plain text. {advice}")
    try:
        return content.decode(wide or "utf-8-sig"), ()
    except UnicodeDecodeError as error:
        if wide or not content.decode("utf-8", "ignore").isascii():
            problem = f"{name} has broken or mixed encodings at byte {error.start:,}."
            raise RackwiseError("bad_option", f"{problem} {advice}") from None
    guess = f"{name} is not UTF-8, so it was read as Windows-1252."
    return content.decode("cp1252", "replace"), (guess,)
