"""Clues: Q=R says that cipher Q is plain R, and QWBYQ=RACER says as much for each letter."""

import re
from collections.abc import Sequence

from solver.errors import RackwiseError, counted, quoted
from solver.text.cryptogram.cipher import MAX_CHARACTERS, NO_KEY, Key
from solver.text.script import Script


def key_of(clues: str | Sequence[str] | None, script: Script) -> Key:
    """The letters that the clues fix. Refuses a clue that contradicts itself or an earlier one."""
    text = clues if isinstance(clues, str) else " ".join(clues or ())
    if len(text) > 3 * MAX_CHARACTERS:
        limit = f"the limit is {3 * MAX_CHARACTERS:,} characters"
        raise RackwiseError("too_large", f"The clues are too long: {limit}.")
    key, letters = bytearray(NO_KEY), ("", *script.letters.letters)
    sources: dict[int, str] = {}
    text = "=".join(side.strip() for side in text.replace("＝", "=").split("="))
    for clue in re.findall(r"[^\s,;]+", text):
        sides = [b"".join(script.words_in(side)) for side in clue.split("=")]
        if len(sides) != 2 or not all(sides):
            problem = f"{quoted(clue)} is not a clue. Write one as Q=R or QWBYQ=RACER."
            raise RackwiseError("bad_clue", problem)
        if len(sides[0]) != len(sides[1]):
            sizes = f"{counted(len(sides[0]), 'letter')} before the = and {len(sides[1])} after it"
            raise RackwiseError("bad_clue", f"The clue {quoted(clue)} has {sizes}.")
        for cipher, plain in zip(*sides, strict=True):
            if key[cipher] not in (0, plain):
                other = sources[cipher]
                why = (
                    f"{letters[cipher]} cannot be both {letters[key[cipher]]} and {letters[plain]}"
                )
            elif not key[cipher] and (rival := key.find(plain)) > 0:
                other = sources[rival]
                why = f"{letters[rival]} and {letters[cipher]} cannot both be {letters[plain]}"
            else:
                key[cipher] = plain
                sources.setdefault(cipher, clue)
                continue
            whom = "itself" if other == clue else quoted(other)
            raise RackwiseError("bad_clue", f"The clue {quoted(clue)} contradicts {whom}: {why}.")
    return bytes(key)
