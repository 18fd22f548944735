"""How entries are written, where that is more than their tiles: check-in, o'clock, New York.

A form is stored as its shape, in which `a` and `A` stand for the next tile in lower and upper
case. Few shapes cover a whole list, so they compress well and are searched by kind. A form that
no shape gives, such as café, is stored as it is, after an equals sign.

>>> from solver.tiles.alphabet import alphabet
>>> shape_of("New York", alphabet("en")), shape_of("café", alphabet("en"))
('Aaa Aaaa', '=café')
>>> written("Aaa Aaaa", "NEWYORK"), enumeration_of("a'aaaaa Aaa-aa", alphabet("en"))
('New York', '6,3-2')
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from solver.tiles.alphabet import Alphabet, Tiles, is_separator

LITERAL = "="
OR = "\t"
"""Parts the shapes of one entry, the usual one first. An empty shape is the plain word."""

_BREAK = re.compile(r"([ /-]+)")


def tiles_of(form: str, alphabet: Alphabet) -> Tiles:
    """The tiles of a form. Digraphs do not reach across its spaces and marks."""
    own = alphabet.characters  # Catalan has a tile with a dot in it.
    spaced = "".join(" " if c not in own and is_separator(c) else c for c in alphabet.fold(form))
    return b"".join(map(alphabet.tiles, spaced.split()))


def shape_of(form: str, alphabet: Alphabet) -> str:
    """Empty for a plain word in lower case."""
    shape = "".join("A" if mark.isupper() else "a" if mark.isalpha() else mark for mark in form)
    faces = alphabet.faces(tiles_of(form, alphabet))
    if form == "".join(faces).lower():
        return ""
    fits = shape.lower().count("a") == len(faces) and written(shape, faces) == form
    return shape if fits else LITERAL + form


def written(shape: str, faces: Sequence[str]) -> str:
    """The form that a shape gives these tiles."""
    if shape.startswith(LITERAL):
        return shape[1:]
    tiles = iter(faces)
    return "".join(
        [next(tiles, "").lower() if m == "a" else next(tiles, "") if m == "A" else m for m in shape]
    )


@lru_cache(maxsize=4096)
def enumeration_of(shape: str, alphabet: Alphabet) -> str:
    """Empty for a single word. Apostrophes and full stops do not break one."""
    parts = _BREAK.split(shape.removeprefix(LITERAL).strip(" /-"))
    if len(parts) == 1:
        return ""
    return "".join(
        ("-" if part == "-" else ",") if n % 2 else str(len(tiles_of(part, alphabet)))
        for n, part in enumerate(parts)
    )


def shape_with(enumeration: str, entry: str, alphabet: Alphabet) -> str | None:
    """The first of an entry's shapes that has these word lengths. Their sum is not checked."""
    wanted = "" if enumeration.isdigit() else enumeration
    return next((s for s in entry.split(OR) if enumeration_of(s, alphabet) == wanted), None)
