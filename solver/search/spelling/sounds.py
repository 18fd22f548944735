"""The English words of a shelf that could sound like what was typed.

Someone who spells by ear gets the consonant sounds right and little else, so the typed word is cut
down to those: its skeleton. An automaton then walks the shelf a position at a time, holding for
each k the mask of the words that have made the first k sounds. A letter may make the next sound,
go on with the last, or be silent. The rules are generous, because the error model judges after.

>>> skeleton("FIZIX"), skeleton("PHYSICS"), skeleton("NOLIJ")
('FSKS', 'FSKS', 'NLJ')
"""

import re
from functools import lru_cache

from solver.index.planes import Mask, union
from solver.index.shelf import Shelf
from solver.search.spelling.edits import letter_at
from solver.tiles.alphabet import alphabet

# How typed letters are read; the first that fits wins. C stands for SH and CH, 0 for TH, and None
# for the letter itself.
_READINGS = {
    "^[KGP]N": "N",
    "^PS|^X": "S",
    "^WR": "R",
    "MB$": "M",
    "PH": "F",
    "TH": "0",
    "T?CH|SC?H|ZH|(?<=.)(?:SS|[STC])I(?=[AOU])": "C",
    "C(?=[EIY])|Z": "S",
    "[CQ]": "K",
    "X": "KS",
    "D[GJ]": "J",
    "(?<=[IU])GH": "",
    "^[HW]": None,
    "[AEIOUYHW]": "",
}
_READING = re.compile("|".join(f"({letters})" for letters in _READINGS))
_SOUND_OF_GROUP = [None, *_READINGS.values()]

# The letters of a word that may make each sound. "C>EI" is a C before E or I, and "B<M" is a B
# after M. A sound that is not listed is made only by its own letter.
_SILENT = ""
_MAKERS = {
    _SILENT: "A E I O U Y H W G>HNM K>N P>SNT B<M B>T N<M L>KMFDV T>C T<SF D>GJ C<SX C>Z S>LS",
    "C": "C>HIE S>HIUC T>IUE X",
    "D": "D T<AEIOUR",
    "F": "F P>H G>H V",
    "G": "G J",
    "H": "H W>H",
    "J": "J G>EIY D>UI S>IU",
    "K": "K C Q",
    "S": "S Z C>EIY X",
    "T": "T D<AEIOUR",
    "V": "V F P>H",
    "W": "W O",
    "0": "T>H",
}
_IN_X = ("KS", "KC", "GS")
"""The pairs of sounds that the one letter X can make."""


def skeleton(typed: str) -> str:
    """The consonant sounds of upper-case text, with repeats run together."""

    def sound(match: re.Match[str]) -> str:
        reading = _SOUND_OF_GROUP[match.lastindex or 0]
        return match[0] if reading is None else reading

    sounds = _READING.sub(sound, typed)
    return "".join([new for old, new in zip(" " + sounds, sounds, strict=False) if new != old])


def alike(sounds: str, shelf: Shelf, among: Mask) -> Mask:
    """The words of `among` that can be read with this skeleton."""
    made = {0: among}
    for position in range(shelf.length):
        made = _step(made, sounds, shelf, position)
        if not made:
            break
    return made.get(len(sounds), 0)


def nearly_alike(sounds: str, shelf: Shelf, among: Mask) -> Mask:
    """The same, but one sound after the first may be added, dropped or changed."""
    exact = {0: among}
    loose: dict[int, Mask] = {}
    for position in range(shelf.length):
        before = exact
        exact = _step(exact, sounds, shelf, position)
        loose = _step(loose, sounds, shelf, position)
        for k in range(1, len(sounds) + 1):
            # This letter's sound was not typed, or was typed as another; or a sound was made up.
            ways = [before.get(k, 0)]
            if k > 1:
                ways += before.get(k - 1, 0), exact.get(k - 1, 0)
            if words := union(ways):
                loose[k] = loose.get(k, 0) | words
    return exact.get(len(sounds), 0) | loose.get(len(sounds), 0)


def _step(made: dict[int, Mask], sounds: str, shelf: Shelf, position: int) -> dict[int, Mask]:
    """How many sounds each word may have made after one more letter."""
    silent = _making(shelf, position, _SILENT)
    after: dict[int, Mask] = {}
    for k, words in made.items():
        if still := words & (silent | _making(shelf, position, sounds[k - 1]) if k else silent):
            after[k] = after[k] | still if k in after else still
        if k < len(sounds) and (on := words & _making(shelf, position, sounds[k])):
            after[k + 1] = after[k + 1] | on if k + 1 in after else on
        if sounds[k : k + 2] in _IN_X and (on := words & _making(shelf, position, "X")):
            after[k + 2] = after.get(k + 2, 0) | on
    return after


@lru_cache(maxsize=2048)
def _making(shelf: Shelf, position: int, sound: str) -> Mask:
    """The words whose letter at this position may make the sound."""
    codes = alphabet("en").codes
    found = 0
    for maker in _MAKERS.get(sound, sound).split():
        words = letter_at(shelf, position, codes[maker[0]])
        if neighbours := maker[2:]:
            beside = position + (1 if maker[1] == ">" else -1)
            if not 0 <= beside < shelf.length:
                continue
            words &= union([letter_at(shelf, beside, codes[letter]) for letter in neighbours])
        found |= words
    return found
