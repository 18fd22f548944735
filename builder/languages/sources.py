"""Each language's words as its sources write them, without the names and abbreviations."""

import json
from collections.abc import Callable, Iterator

from wordfreq import iter_wordlist, zipf_frequency

from builder.languages import dictionaries, german
from builder.languages.dictionaries import Stem
from builder.languages.recipe import Recipe
from builder.paths import NODE_MODULES
from solver.tiles.alphabet import alphabet

NEIGHBOURS = ("en", "de", "es", "fr", "it")
DUTCH_NAME_ENDINGS = ("berg", "burg", "dam", "dijk", "hoven", "huizen", "laan", "straat")


def _listed(recipe: Recipe) -> set[str]:
    """A list made for a word game, which has every form already."""
    return set(json.loads((NODE_MODULES / recipe.packages[0] / "index.json").read_bytes()))


def _stems(recipe: Recipe) -> Iterator[Stem]:
    """A capital marks a name. An abbreviation has capitals, or often no vowel: nr gives nru."""
    letters = alphabet(recipe.id)
    vowels = {*letters.vowels, "Y"}
    for stem in dictionaries.stems(recipe.packages[0]):
        voiced = not vowels.isdisjoint(letters.fold(stem.word))
        if voiced and stem.word.islower() and stem.word not in recipe.drop:
            yield stem


def _without(unplayable: Callable[[Stem], bool]) -> Callable[[Recipe], set[str]]:
    """Stems go, not forms, so that what is also a form of a real word stays."""
    return lambda recipe: dictionaries.inflected(
        recipe.packages[0], (stem for stem in _stems(recipe) if not unplayable(stem))
    )


def _dutch(recipe: Recipe) -> set[str]:
    """The dictionary leaves many compounds, even hoofdstad, to its rules. We take those in use."""
    entries = _without(_is_dutch_initialism)(recipe)
    heads = {entry[:-1] for entry in entries if entry.endswith("+")}
    tails = {entry[1:] for entry in entries if entry.startswith("+")}
    names = {name.lower().replace("ĳ", "ij") for name in dictionaries.names(recipe.packages)}
    return entries | {
        word
        for word in iter_wordlist("nl", "large")
        if word not in names
        and f"!{word}" not in entries
        and not word.endswith(DUTCH_NAME_ENDINGS)
        and dictionaries.split(word, heads, tails)
    }


def _is_dutch_initialism(stem: Stem) -> bool:
    """These, such as dvd and hbo, join a compound with a hyphen on either side."""
    flags = {stem.flags[n : n + 2] for n in range(0, len(stem.flags), 2)}
    return {"Cl", "Cw"} <= flags


def _is_roman_numeral(stem: Stem) -> bool:
    """The Italian dictionary makes them all with one flag."""
    return "£" in stem.flags


def _is_foreign_to_polish(stem: Stem) -> bool:
    """The dictionary lists brands, and the parts of phrases such as "carpe diem", uninflected."""
    if stem.flags or not stem.word.isascii():
        return False
    at_home, *abroad = (round(100 * zipf_frequency(stem.word, id)) for id in ("pl", *NEIGHBOURS))
    return any(abroad) and bool(at_home < max(abroad) + 10)


FORMS: dict[str, Callable[[Recipe], set[str]]] = {
    "fr": lambda recipe: _listed(recipe) - recipe.drop,
    "es": lambda recipe: _listed(recipe) - recipe.drop,
    "de": german.forms,
    "it": _without(_is_roman_numeral),
    "nl": _dutch,
    "pl": _without(_is_foreign_to_polish),
    "pt": _without(lambda stem: False),
}
