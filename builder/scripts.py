"""The modules of web/, joined into a few files.

Each file costs a start a few milliseconds even from the browser's own storage, and a page needs
some forty modules. What a view imports on first use stays apart.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypedDict

from builder import tools
from builder.assets import FOLDER, Assets, uncommented
from builder.paths import BUILDER, WEB, files_in
from builder.steps import quietly

_STYLE = re.compile(r'"\.\.?/[\w./-]+\.css"')


class Script(NamedTuple):
    """An entry point's path in the site, and those of the files that load with it."""

    url: str
    imports: list[str]


class _Chunk(TypedDict):
    name: str
    code: str
    imports: list[str]
    entry: str | None


def bundle(
    assets: Assets, *entries: str, classic: bool = False, root: Path = WEB
) -> dict[Path, Script]:
    """Add these modules and all that they import. Between them, they share what they can."""
    modules = {x.relative_to(root).as_posix(): _text(x, assets) for x in files_in(root, "*.js")}
    job = {"modules": modules, "entries": entries, "format": "iife" if classic else "es"}
    scripts = {}
    for chunk in _chunks(json.dumps(job)):
        url = f"{FOLDER}/{chunk['name']}"
        assets.files[url] = chunk["code"].encode()
        if entry := chunk["entry"]:
            scripts[root / entry] = Script(url, [f"{FOLDER}/{name}" for name in chunk["imports"]])
    return scripts


def shaken(script: str) -> str:
    """Somebody else's script, without the code that it cannot reach."""
    job = {"modules": {"x.js": script}, "entries": ["x.js"], "format": "es", "lenient": True}
    return _chunks(json.dumps(job))[0]["code"]


def _text(module: Path, assets: Assets) -> str:
    code = uncommented(module.read_text(encoding="utf-8"))
    return _STYLE.sub(lambda path: assets.link(path[0], module.parent, "./"), code)


@cache
def _chunks(job: str) -> list[_Chunk]:
    return list(json.loads(quietly([tools.find_node(), BUILDER / "bundle.js"], given=job)))
