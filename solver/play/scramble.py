"""Putting tiles in an order that gives nothing away and offends nobody."""

from collections.abc import Callable, Sequence

from solver.play.chance import Chance
from solver.play.kit import Kit
from solver.tiles.game import BLANK

_TRIES = 60


def scrambled(
    faces: Sequence[str],
    chance: Chance,
    kit: Kit,
    is_word: Callable[[str], bool],
    avoided: frozenset[str] = frozenset(),
) -> list[str] | None:
    """An order that is no word and holds no blocked or `avoided` word, whatever a blank is read
    as. None if there seems to be no such order."""
    for _ in range(_TRIES):
        order = chance.shuffled(faces)
        text = "".join(order)
        stand_ins = ["", *kit.alphabet.letters] if BLANK in text else [""]
        readings = [text.replace(BLANK, letter) for letter in stand_ins]
        if not any(offends(x, kit, avoided) or is_word(x) for x in readings):
            return order
    return None


def offends(text: str, kit: Kit, avoided: frozenset[str] = frozenset()) -> bool:
    """Is there a blocked or `avoided` word anywhere in it?"""
    size = len(text)
    runs = {text[start:end] for start in range(size) for end in range(start + 2, size + 1)}
    return bool(runs & kit.blocked or runs & avoided)


def reshuffled(faces: Sequence[str], chance: Chance, kit: Kit) -> list[str]:
    """Another order for tiles that are in play, or the same if there is no other."""
    before = "".join(faces)
    return scrambled(faces, chance, kit, lambda text: text == before or kit.has(text)) or [*faces]
