"""Turning a user's file into what the page stores: its entries, and an index as their cache."""

import re
import zlib
from binascii import b2a_base64
from collections.abc import Iterator
from functools import partial
from typing import Any

from solver.errors import RackwiseError, quoted
from solver.index import personal
from solver.index.indexfile import SUFFIX, looks_like_index, read_index, writing_index
from solver.index.layouts import HEADER
from solver.index.lexicon import Lexicon
from solver.index.library import check_alphabet
from solver.index.limits import check_list_size
from solver.index.steps import Steps, answer_of, stretch
from solver.index.wordlist import entry_of, reading_word_list
from solver.index.written import OR, written
from solver.own.ops import OPS
from solver.search.query import check_request
from solver.tiles.game import open_game
from solver.tiles.rack import check_typed_length

_FASTEST = 1
"""Of zlib's levels. The file never travels."""


def reading(q: str, **options: Any) -> Iterator[object]:
    """The steps of importing the host's `file`, which the user knows as `q`."""
    check_request(q, options, OPS["_read_list"])
    rules, name = open_game(options.get("game")), quoted(q, longest=80)
    content = personal.taken(options["file"]) if options.get("file") else b""
    check_list_size(name, size=len(content))
    if looks_like_index(content) or q.endswith(SUFFIX):
        check_alphabet(lexicon := read_index(content, name), rules)
        text = yield from _entries_of(lexicon)
    else:
        lexicon, text = yield from stretch(0, 0.8, reading_word_list(content, name, rules.alphabet))
        compress = partial(zlib.compress, level=_FASTEST)
        content = yield from stretch(0.8, 1, writing_index(lexicon, compress))
    shelves = lexicon.shelves(1, max(lexicon.sizes, default=0))
    yield {
        "words": len(lexicon),
        "scored": lexicon.has_commonness,
        "defined": any(shelf.glosses for shelf in shelves),
        "warnings": lexicon.warnings,
        "entries": text,
        "index": b2a_base64(content, newline=False).decode(),
    }


def read_list(q: str, **options: Any) -> object:
    """`reading`, all at once."""
    return answer_of(reading(q, **options))


def entries(q: str, **options: Any) -> dict[str, Any]:
    """The entries that someone typed, parted by commas: each as written, and as its tiles."""
    check_request(q, options, OPS["_entries"])
    check_typed_length(q)
    alphabet = open_game(options.get("game")).alphabet
    forms = [" ".join(part.split()) for part in re.split(r"[,;\n]", q) if part.strip()]
    if not forms:
        raise RackwiseError("empty_query", "Type a word.")
    return {"entries": {alphabet.spell(entry_of(form, alphabet)[0]): form for form in forms}}


def _entries_of(lexicon: Lexicon) -> Steps[str]:
    parts, done = [HEADER], 0
    for shelf in map(lexicon.shelf, lexicon.sizes):
        glosses = shelf.glosses() if shelf.glosses else None
        for start in range(0, shelf.size, 2000):
            yield (done + start) / len(lexicon)
            lines = []
            places = range(start, min(start + 2000, shelf.size))
            for n, word in zip(places, shelf.words(places), strict=True):
                score = shelf.commonness[n] if shelf.commonness else ""
                for shape in (shelf.shapes[n] if shelf.shapes else "").split(OR):
                    faces = lexicon.alphabet.faces(word)
                    form = written(shape, faces) if shape else "".join(faces)
                    lines.append(f"{form}\t{score}\t{glosses[n] if glosses else ''}".rstrip())
            parts.append("\n".join([*lines, ""]))
        done += shelf.size
    return "".join(parts)
