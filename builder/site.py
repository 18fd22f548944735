"""Assembling dist/: the pages, the word data, the runtime and the service worker."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from builder import credits, offline, pages, runtime
from builder.assets import Assets, uncommented
from builder.paths import BUILDER, DATA, DIST, PYODIDE, ROOT, SOLVER, WEB
from builder.steps import step
from solver.api import OPTIONS, TAKEN_BY
from solver.data import WORD_DATA
from solver.index.indexfile import SUFFIX, read_index
from solver.index.lexicon import Lexicon
from solver.tiles.game import DEFAULT_GAME, game, game_ids

_TAB = re.compile(r'data-link="(\w+)"[^>]*>([^<]+)<')


def build() -> None:
    """Bring dist/ up to date."""
    runtime.compile_bytecode()
    inputs = [WEB, SOLVER, BUILDER, runtime.BYTECODE, ROOT / "LICENSE", PYODIDE / "package.json"]
    step("Assembling dist/", inputs, DIST / "index.html", lambda: write(assemble(), DIST))


def assemble(more_data: Mapping[str, bytes] | None = None) -> dict[str, bytes]:
    """Every file of the site, by path. `more_data` adds to the package's word data, by name."""
    data = {name: (DATA / name).read_bytes() for name in WORD_DATA} | dict(more_data or {})
    lists = {
        name.removesuffix(SUFFIX): read_index(content, name)
        for name, content in data.items()
        if name.endswith(SUFFIX)
    }
    assets = Assets()
    downloads = {name: assets.download(name, content) for name, content in data.items()}
    first = game().lexicon + SUFFIX
    site: dict[str, Any] = {
        "runtime": runtime.publish(assets),
        "data": downloads,
        "first": first,
        "options": {name: option.kind for name, option in OPTIONS.items()},
        "ops": TAKEN_BY,
    }
    slots = _slots(lists, assets)
    stable = {  # Other sites, bookmarks and installed apps know these by name.
        "index.html": pages.page(WEB / "index.html", assets, site, slots),
        "embed.html": pages.page(WEB / "embed/frame.html", assets, site, slots),
        "embed.js": uncommented(_text("embed/element.js")).encode(),
        "manifest.json": assets.link(_text("manifest.json"), WEB).encode(),
    }
    files = assets.files | stable
    extras = [downloads[name]["url"] for name in data if name != first]
    optional = {
        downloads[name + SUFFIX]["url"]: lexicon.about.name
        for name, lexicon in lists.items()
        if name + SUFFIX not in WORD_DATA
    }
    return files | {
        "sw.js": offline.service_worker(files, extras, optional),
        "embed.d.ts": _text("embed/embed.d.ts").encode(),
    }


def _slots(lists: Mapping[str, Lexicon], assets: Assets) -> dict[str, str]:
    games = {
        id: game(id).name.removesuffix(" (English)")
        for id in game_ids()
        if game(id).lexicon in lists
    }
    names = {id: lexicon.about.name for id, lexicon in lists.items()}
    return {
        "games": pages.options({"": games.pop(DEFAULT_GAME), **games}),
        "list_choices": pages.options({"": names.pop(game().lexicon), **names}),
        "views": pages.options(dict(_TAB.findall(_text("views/tabs.html")))),
        "lists": credits.as_html(credits.of_lists(lists), assets),
        "software": credits.as_html(credits.of_software(), assets),
    }


def _text(path: str) -> str:
    return (WEB / path).read_text(encoding="utf-8")


def write(files: Mapping[str, bytes], folder: Path) -> None:
    """Make the folder hold these files and no others."""
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
