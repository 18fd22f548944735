"""A language's recipe: its sources, its credits and the review of its words, from a TOML file."""

import tomllib
from typing import NamedTuple

from builder.languages import RECIPES


class Recipe(NamedTuple):
    """What the file says."""

    id: str
    source: str
    licence: str
    packages: list[str]
    """The npm packages that the words come from."""
    notices: list[str]
    """Their licence files, from node_modules."""
    texts: list[str]
    """The licences that those only name, from builder/notices."""
    consulted: list[str]
    """Packages that only help to tell names from words."""
    drop: frozenset[str]
    """Entries of the source, as it writes them, that are not playable."""
    add: frozenset[str]
    """Words that the source lacks, or that a rule would wrongly remove."""
    two: frozenset[str]
    """Every word of two tiles, or none where the source's own are sound."""


def recipe_of(id: str) -> Recipe:
    """The recipe of one of the languages."""
    fields = tomllib.loads((RECIPES / f"{id}.toml").read_text(encoding="utf-8"))

    def words(key: str) -> frozenset[str]:
        return frozenset(" ".join(fields.get(key, ())).split())

    return Recipe(
        id,
        fields["source"],
        fields["licence"],
        fields["packages"],
        fields["notices"],
        fields.get("texts", []),
        fields.get("consulted", []),
        words("drop"),
        words("add"),
        words("two"),
    )
