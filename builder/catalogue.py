"""What the page is told of the package: its word data, operations, games and lists."""

from collections.abc import Mapping
from typing import Any

from builder import pages
from builder.paths import DATA, files_in
from solver.index.lexicon import Lexicon
from solver.ops import every_op
from solver.tiles.game import DEFAULT_GAME, game, game_ids


def word_data() -> dict[str, bytes]:
    """The package's data files that the site ships as assets, by name."""
    files = [path for path in files_in(DATA) if path.suffix not in (".py", ".json", ".txt")]
    return {path.name: path.read_bytes() for path in files}


def described(lists: Mapping[str, Lexicon]) -> dict[str, Any]:
    """For the page's scripts."""
    ops = every_op().items()
    return {"ops": {name: {key: o.kind for key, o in op.options.items()} for name, op in ops}}


def slots(lists: Mapping[str, Lexicon]) -> dict[str, str]:
    """For the page's markup."""
    games = {
        id: game(id).name.removesuffix(" (English)")
        for id in game_ids()
        if game(id).lexicon in lists
    }
    names = {id: lexicon.about.name for id, lexicon in lists.items()}
    return {
        "games": pages.options({"": games.pop(DEFAULT_GAME), **games}),
        "list_choices": pages.options({"": names.pop(game().lexicon), **names}),
    }
