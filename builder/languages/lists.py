"""From a language's written forms to its index: what is playable, and how common each word is."""

import json
from collections.abc import Iterable, Iterator

import zopfli.zlib
from wordfreq import get_frequency_list

from builder.languages.recipe import Recipe
from builder.languages.sources import FORMS
from builder.paths import BUILDER, NODE_MODULES
from solver.index.indexfile import write_index
from solver.index.lexicon import About, shelve
from solver.index.shelf import COMMON, MAX_COMMONNESS
from solver.tiles.alphabet import Alphabet, Tiles
from solver.tiles.game import game

ALL_FORMS_UP_TO = 9
"""Tiles. A longer form stays only if wordfreq knows it, or Polish alone would have 3 million."""
KEPT_WHOLE = ("fr", "es")

COMMON_ZIPF = 280
"""In hundredths: about once in 1.6 million words of text."""


def index_of(recipe: Recipe) -> bytes:
    """The language's index file."""
    rules = game(f"scrabble-{recipe.id}")
    letters, zipfs = rules.alphabet, _zipfs(recipe.id, rules.alphabet)
    vowels = {letters.codes[vowel] for vowel in (*letters.vowels, "Y")}
    whole = recipe.id in KEPT_WHOLE
    words = {
        word
        for word in _tiled(FORMS[recipe.id](recipe), letters)
        if (whole or len(word) <= ALL_FORMS_UP_TO or word in zipfs)
        and len(word) >= (3 if recipe.two else 2)
        and not vowels.isdisjoint(word)  # kg, cm
    }
    words.update(map(letters.tiles, recipe.add | recipe.two))
    unplayable = set(rules.unplayable)
    rated = {w: commonness(zipfs.get(w, 0)) for w in words if unplayable.isdisjoint(w)}
    about = About(
        letters.name,
        f"{recipe.source} Commonness from wordfreq.",
        f"Words: {recipe.licence}. Commonness: CC BY-SA 4.0.",
    )
    return write_index(shelve(rated, letters, about), _compress)


def commonness(zipf: int) -> int:
    """The scale of the English list, from a Zipf frequency in hundredths."""
    return min(COMMON + zipf * 13 // 200, MAX_COMMONNESS) if zipf >= COMMON_ZIPF else zipf // 10


def _zipfs(id: str, letters: Alphabet) -> dict[Tiles, int]:
    """For each string of tiles, the frequency of its commonest spelling."""
    zipfs: dict[Tiles, int] = {}
    for centibels, words in enumerate(get_frequency_list(id, "large")):
        for word in _tiled(words, letters):
            zipfs.setdefault(word, 900 - centibels)
    return zipfs


def _tiled(forms: Iterable[str], letters: Alphabet) -> Iterator[Tiles]:
    """The tiles of each form that has only letters."""
    code = letters.codes.__getitem__
    for form in letters.fold("\n".join(forms)).split("\n"):
        try:
            yield bytes(map(code, letters.split(form)))
        except KeyError:
            continue


def _compress(content: bytes) -> bytes:
    """Zopfli gives the same bytes on every machine, which zlib does not."""
    packed: bytes = zopfli.zlib.compress(content, numiterations=1)
    return packed


def notice_of(recipe: Recipe) -> str:
    """The credits and licences that must travel with the list."""
    packages = ", ".join(
        f"{name} {json.loads((NODE_MODULES / name / 'package.json').read_bytes())['version']}"
        for name in recipe.packages
    )
    parts = [
        (BUILDER / "notices/language.txt")
        .read_text(encoding="utf-8")
        .format(
            name=game(f"scrabble-{recipe.id}").alphabet.name,
            id=recipe.id,
            source=recipe.source,
            packages=packages,
            licence=recipe.licence,
        )
    ]
    for folder, names in ((NODE_MODULES, recipe.notices), (BUILDER / "notices", recipe.texts)):
        for name in names:
            parts += [f"---- {name} ----", (folder / name).read_text(encoding="utf-8")]
    return "\n\n".join(part.strip("\n") for part in parts) + "\n"
