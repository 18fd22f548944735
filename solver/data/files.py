"""Reading a file that the user names, and telling its encoding."""

import os

from solver.errors import ErrorCode, RackwiseError, quoted

_MARKS = {  # UTF-32 comes first: its mark begins with UTF-16's.
    (b"\xff\xfe\0\0", b"\0\0\xfe\xff"): "utf-32",
    (b"\xff\xfe", b"\xfe\xff"): "utf-16",
    (b"\xef\xbb\xbf",): "utf-8-sig",
}


def shown_path(path: str | os.PathLike[str]) -> str:
    """A file's name, for a message."""
    return quoted(os.fspath(path), longest=200)


def read_file(
    path: str | os.PathLike[str], most: int, code: ErrorCode, what: str = "", missing: str = ""
) -> bytes:
    """Up to a byte more than `most`, so that the caller can tell a file that is too large.

    `what` stands before the name in a refusal, and `missing` replaces it if there is no such file.
    """
    try:
        with open(path, "rb") as file:  # noqa: PTH123 - The page would pay for pathlib.
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        if missing and isinstance(error, FileNotFoundError | ValueError):
            raise RackwiseError(code, missing) from None
        reason = getattr(error, "strerror", error)
        raise RackwiseError(code, f"Cannot read {what}{shown_path(path)}: {reason}.") from None


def marked_encoding(content: bytes) -> str | None:
    """The encoding that a byte order mark names."""
    return next((encoding for marks, encoding in _MARKS.items() if content.startswith(marks)), None)


def is_broken_utf8(content: bytes) -> bool:
    """Of bytes that are not UTF-8: were they meant to be?

    Taking them for an older encoding would misread every accent. But by chance, a few letters of an
    older one may pass for UTF-8.
    """
    readable = content.decode("utf-8", "replace")
    unreadable = readable.count("\ufffd")
    accents = len(readable) - len(readable.encode("ascii", "ignore")) - unreadable
    return accents * 10 > unreadable
