"""Reading spelling dictionaries. CSpell's libraries expand them; here we choose what goes in."""

import re
import tempfile
from collections.abc import Container, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from builder.languages import HERE
from builder.paths import NODE_MODULES
from builder.steps import quietly
from builder.tools import find_node

SHORTEST_PART = 3

_ATTACHES_A_MARK = re.compile(r"[SP]FX\s+\S+\s+\S+\s+[^\s/]*[-'.]")


class Stem(NamedTuple):
    """An entry of a Hunspell dictionary. Its flags name the affixes that it takes."""

    word: str
    flags: str


def stems(package: str) -> Iterator[Stem]:
    """The entries that are one run of letters."""
    for line in _lines(package, "index.dic")[1:]:
        word, _, flags = line.partition("\t")[0].strip().partition("/")
        if word.isalpha():
            yield Stem(word, flags.partition(" ")[0])


def inflected(package: str, chosen: Iterable[Stem]) -> set[str]:
    """These stems, and all that the package's affixes make of them."""
    # Forms such as l'arte and amá-lo-ei are not playable, and would take most of the time.
    rules = [line for line in _lines(package, "index.aff") if not _ATTACHES_A_MARK.match(line)]
    entries = [f"{word}/{flags}" if flags else word for word, flags in chosen]
    with tempfile.TemporaryDirectory() as folder:
        affixes, words = Path(folder, "index.aff"), Path(folder, "index.dic")
        affixes.write_text("\n".join(rules), encoding="utf-8")
        words.write_text("\n".join([str(len(entries)), *entries]), encoding="utf-8")
        return expanded(affixes, words)


def expanded(*files: Path) -> set[str]:
    """The forms that a dictionary allows, and the marked entries that expand.js describes."""
    forms = set(quietly([find_node(), HERE / "expand.js", *files]).split("\n"))
    return forms.difference([form[1:] for form in forms if form.startswith("!")])


def split(word: str, heads: Container[str], tails: Container[str]) -> tuple[str, str] | None:
    """The word as a compound of two parts, if it is one."""
    cuts = range(SHORTEST_PART, len(word) - SHORTEST_PART + 1)
    return next(
        ((word[:n], word[n:]) for n in cuts if word[:n] in heads and word[n:] in tails), None
    )


def names(packages: Iterable[str]) -> set[str]:
    """The entries that these Hunspell dictionaries write with a capital and never without."""
    words = {stem.word for package in packages for stem in stems(package)}
    return {word for word in words if word.istitle() and word.lower() not in words}


def _lines(package: str, name: str) -> list[str]:
    return (NODE_MODULES / package / name).read_text(encoding="utf-8").splitlines()
