"""Assembling dist/: the page, the word lists and the runtime."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from builder import credits, pages, runtime
from builder.assets import Assets
from builder.paths import BUILDER, DATA, DIST, PYODIDE, ROOT, SOLVER, WEB
from builder.steps import step
from solver.api import OPTIONS
from solver.index.indexfile import SUFFIX, read_index
from solver.index.library import BUNDLED
from solver.tiles.game import DEFAULT_GAME, game, game_ids


def build() -> None:
    """Bring dist/ up to date."""
    runtime.compile_bytecode()
    inputs = [WEB, SOLVER, BUILDER, runtime.BYTECODE, ROOT / "LICENSE", PYODIDE / "package.json"]
    step("Assembling dist/", inputs, DIST / "index.html", lambda: write(assemble(), DIST))


def bundled_indexes() -> dict[str, bytes]:
    """The index files that the package holds, by name."""
    return {name: (DATA / f"{name}{SUFFIX}").read_bytes() for name in BUNDLED}


def assemble(indexes: Mapping[str, bytes] | None = None) -> dict[str, bytes]:
    """Every file of the site, by path."""
    indexes = indexes or bundled_indexes()
    lists = {name: read_index(index, name) for name, index in indexes.items()}
    games = {id: game(id).name for id in game_ids() if game(id).lexicon in lists}
    assets = Assets()
    site: dict[str, Any] = {
        "runtime": runtime.publish(assets),
        "lists": {name: assets.download(name + SUFFIX, index) for name, index in indexes.items()},
        "options": {name: option.kind for name, option in OPTIONS.items()},
    }
    slots = {
        "games": pages.options({"": games.pop(DEFAULT_GAME), **games}),
        "lists": credits.as_html(credits.of_lists(lists), assets),
        "software": credits.as_html(credits.of_software(), assets),
    }
    assets.files["index.html"] = pages.page(assets, site, slots)
    return assets.files


def write(files: Mapping[str, bytes], folder: Path) -> None:
    """Make the folder hold these files and no others."""
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
