"""The files that ship inside the package: rules, alphabets and English word data.

In the browser the word data is not in the package. The host says which files it can get, and is
asked for each when it is first read.
"""

import json
import pkgutil
from collections.abc import Iterable
from functools import cache
from typing import Any

WORD_DATA = (
    "en.rwx",
    "en-na.rwx",
    "en-common.rwx",
    "en-crossword.rwx",
    "en.blocked",
    "en.definitions",
)

_from_host: dict[str, bytes | None] = {}


class NotYetSuppliedError(Exception):
    """The host must `supply` the file of this name, and then ask again."""


def expect(names: Iterable[str]) -> None:
    """Note files that the host can supply."""
    for name in names:
        _from_host.setdefault(name, None)


def supply(name: str, content: bytes | memoryview) -> None:
    """Take a file from the host."""
    _from_host[name] = bytes(content)


def names() -> list[str]:
    """The word data that can be read."""
    return list(dict.fromkeys([*WORD_DATA, *_from_host]))


def read(name: str) -> bytes:
    """A file, whether the package is a folder or a zip. Raises `OSError` if there is none."""
    content = _from_host[name] if name in _from_host else pkgutil.get_data(__name__, name)
    if content is None:
        raise NotYetSuppliedError(name)
    return content


@cache
def table(name: str) -> dict[str, Any]:
    """A bundled JSON file, parsed once."""
    parsed: dict[str, Any] = json.loads(read(f"{name}.json"))
    return parsed
