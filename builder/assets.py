"""The site's files, named by their content.

A file's name changes when it or anything it refers to does. So a browser can keep assets for ever,
a new release downloads only what changed, and old and new files can never meet.
"""

import hashlib
import re
from pathlib import Path
from typing import TypedDict

from builder.steps import BuildError

FOLDER = "assets"

_REFERENCE = re.compile(r'"(\.\.?/[\w./-]+\.(?:js|css|svg|png))"')
_STYLE_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
_COMMENT = re.compile(r"^ */\*(?:(?!\*/).)*\*/\n|^ *//[^\n]*\n", re.MULTILINE | re.DOTALL)


class Download(TypedDict):
    """A file whose arrival the page shows."""

    url: str
    size: int


class Assets:
    """`files` collects the whole site, by path."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._urls: dict[Path, str] = {}
        self._open: list[Path] = []

    def add(self, name: str, content: bytes) -> str:
        """Add a file, and give its path in the site."""
        stem, _, suffix = name.rpartition(".")
        url = f"{FOLDER}/{stem}.{hashlib.sha256(content).hexdigest()[:12]}.{suffix}"
        self.files[url] = content
        return url

    def download(self, name: str, content: bytes) -> Download:
        """Add a large file, and give what a progress bar needs to know of it."""
        return {"url": self.add(name, content), "size": len(content)}

    def source(self, path: Path) -> str:
        """Add a file of web/, without its comments, and every file that it refers to."""
        path = path.resolve()
        if path in self._open:
            raise BuildError(f"Files import each other: {', '.join(p.name for p in self._open)}.")
        if not path.is_file():
            raise BuildError(f"{path} is referred to, but does not exist.")
        if path not in self._urls:
            if path.suffix in (".js", ".css"):
                self._open.append(path)
                content = self.link(self._whole(path), path.parent, "./").encode()
                self._open.pop()
            else:
                content = path.read_bytes()
            self._urls[path] = self.add(path.name, content)
        return self._urls[path]

    def link(self, text: str, folder: Path, prefix: str = f"{FOLDER}/") -> str:
        """`text`, with each quoted path that starts with ./ or ../ replaced by its asset's."""

        def renamed(match: re.Match[str]) -> str:
            return f'"{prefix}{self.source(folder / match[1]).removeprefix(f"{FOLDER}/")}"'

        return _REFERENCE.sub(renamed, text)

    def _whole(self, path: Path) -> str:
        code = uncommented(path.read_text(encoding="utf-8"))
        return _STYLE_IMPORT.sub(lambda part: self._whole(path.parent / part[1]), code)


def uncommented(code: str) -> str:
    r"""JavaScript or CSS without the comments that have lines of their own.

    >>> uncommented('/** Doc.\n */\nlet a; // Stays.\n  // Goes.\nlet b = /** @type {T} */ (a);\n')
    'let a; // Stays.\nlet b = /** @type {T} */ (a);\n'
    """
    return _COMMENT.sub("", code)
