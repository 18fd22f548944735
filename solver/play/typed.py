"""A list of words that someone has typed or pasted, for a quiz or a worksheet."""

import re
from collections.abc import Iterable

from solver.errors import RackwiseError, counted, quoted
from solver.play.kit import Kit
from solver.tiles.letters import part_of_word

MAX_CHARACTERS = 100_000
_EXAMPLES = 3


def entries_in(text: str) -> list[str]:
    """Entries are parted by lines, commas, semicolons or tabs, or else by spaces."""
    if len(text) > MAX_CHARACTERS:
        raise RackwiseError("too_large", f"The limit for a list is {MAX_CHARACTERS:,} characters.")
    parts = re.split(r"[\n\r,;\t]", text.strip())
    return list(filter(None, map(str.strip, parts if len(parts) > 1 else text.split())))


def read_entries(entries: Iterable[str], kit: Kit) -> tuple[list[list[str]], list[str]]:
    """The words of each different entry, and warnings of those that were left out."""
    read: dict[str, list[str]] = {}
    problems, blocked = [], 0
    for entry in entries:
        try:
            whole = kit.alphabet.spell(part_of_word(entry, kit.alphabet))
            words = [kit.alphabet.spell(part_of_word(part, kit.alphabet)) for part in entry.split()]
        except RackwiseError as error:
            problems.append(f"{quoted(entry)}: {error}")
            continue
        if not kit.blocked.isdisjoint([whole, *words]):
            blocked += 1
        elif len(kit.faces(whole)) < 2:
            problems.append(f"{quoted(entry)}: A word needs two letters or more.")
        else:
            read.setdefault(whole, list(filter(None, words)))
    warnings = [f"The family filter left out {counted(blocked, 'word')}."] if blocked else []
    if problems:
        warnings.append(" ".join([f"Left out {len(problems):,}.", *problems[:_EXAMPLES]]))
    if not read:
        raise RackwiseError("empty_query", " ".join(["There are no words to use.", *warnings]))
    return list(read.values()), warnings
