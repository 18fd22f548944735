"""The text of a board or a game record, given as itself or as a file."""

import os

from solver.errors import RackwiseError, quoted

MAX_BYTES = 1_000_000


def read_document(source: str | os.PathLike[str], what: str) -> str:
    """One line of text that names a file means the file. It may be UTF-8, UTF-16 or Latin-1."""
    if isinstance(source, str) and ("\n" in source or not os.path.isfile(source)):  # noqa: PTH113
        _check_size(len(source.encode(errors="replace")), what)
        return source.removeprefix("\ufeff")
    try:
        with open(source, "rb") as file:  # noqa: PTH123 - The page would pay for pathlib.
            content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        shown, reason = quoted(os.fspath(source), 200), getattr(error, "strerror", error)
        raise RackwiseError("bad_request", f"Cannot read the {what} {shown}: {reason}.") from None
    _check_size(len(content), what)
    try:
        wide = content.startswith((b"\xff\xfe", b"\xfe\xff"))
        return content.decode("utf-16" if wide else "utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError:
        return content.removeprefix(b"\xef\xbb\xbf").decode("latin-1")


def _check_size(size: int, what: str) -> None:
    if size > MAX_BYTES:
        raise RackwiseError("too_large", f"The limit for a {what} is {MAX_BYTES // 10**6} MB.")
