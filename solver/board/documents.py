"""The text of a board or a game record, given as itself or as a file."""

import os

from solver.data.files import marked_encoding, read_file
from solver.errors import RackwiseError

MAX_BYTES = 1_000_000


def read_document(source: str | os.PathLike[str], what: str) -> str:
    """One line of text that names a file means the file."""
    if isinstance(source, str) and ("\n" in source or not os.path.isfile(source)):  # noqa: PTH113
        _check_size(len(source.encode(errors="replace")), what)
        return source.removeprefix("\ufeff")
    return decoded(read_file(source, MAX_BYTES, "bad_request", f"the {what} "), what)


def decoded(content: bytes, what: str) -> str:
    """A file's text. Each line may be UTF-8 or Latin-1, as one program may add to another's."""
    _check_size(len(content), what)
    if (encoding := marked_encoding(content)) not in ("utf-16", "utf-32"):
        return "".join(map(_line, content.splitlines(keepends=True))).removeprefix("\ufeff")
    try:
        return content.decode(str(encoding))
    except UnicodeDecodeError as error:
        problem = f"The {what} has broken or mixed encodings at byte {error.start:,}."
        raise RackwiseError("bad_request", f"{problem} Save it as UTF-8.") from None


def _line(content: bytes) -> str:
    try:
        return content.decode()
    except UnicodeDecodeError:
        # Windows writes its quotes and dashes where Latin-1 has only control codes.
        return content.removeprefix(b"\xef\xbb\xbf").decode("cp1252", "replace")


def _check_size(size: int, what: str) -> None:
    if size > MAX_BYTES:
        raise RackwiseError("too_large", f"The limit for a {what} is {MAX_BYTES // 10**6} MB.")
