"""Files that ship inside the package: rules, alphabets and the English index."""

import json
import pkgutil
from functools import cache
from typing import Any


def read(name: str) -> bytes:
    """A bundled file, whether the package is a folder or a zip. Raises `OSError` if absent."""
    content = pkgutil.get_data(__name__, name)
    if content is None:
        raise FileNotFoundError(name)
    return content


@cache
def table(name: str) -> dict[str, Any]:
    """A bundled JSON file, parsed once."""
    parsed: dict[str, Any] = json.loads(read(f"{name}.json"))
    return parsed
