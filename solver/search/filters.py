"""Filters: conditions on a word, each of which is one more mask over a shelf."""

from typing import NamedTuple

from solver.errors import RackwiseError
from solver.index.lexicon import Lexicon
from solver.index.planes import Mask, at_least, union, without
from solver.index.shelf import COMMON, Shelf
from solver.search.family import blocked_words
from solver.search.options import WordOptions, label
from solver.tiles.alphabet import MAX_TILES, Alphabet, Tiles, is_separator
from solver.tiles.rack import BLANKS, check_tile_count, check_typed_length, read_slots

SHORTEST_PLAYABLE = 2

_PATTERN_SIGNS = frozenset(BLANKS + ".@#")


class Filters(NamedTuple):
    """Empty tiles and False stand for a filter that is off."""

    shortest: int = SHORTEST_PLAYABLE
    longest: int = MAX_TILES
    starts_with: Tiles = b""
    ends_with: Tiles = b""
    contains: Tiles = b""
    must_use: Tiles = b""
    must_not_use: Tiles = b""
    common: bool = False
    blocked: frozenset[Tiles] = frozenset()
    """Left to the search, which must count the words that this hides."""

    def keep(self, shelf: Shelf, words: Mask) -> Mask:
        """Those of `words` that pass. Lengths are left to whoever picks the shelves."""
        if self.common:
            words &= at_least(shelf.commonness_planes, COMMON, shelf.everyone)
        for code in self.must_use:
            words &= shelf.more[code][self.must_use.count(code) - 1]
        for code in self.must_not_use:
            words = without(words, shelf.more[code][0])
        if self.starts_with:
            words = _with_run(shelf, words, self.starts_with, 0)
        if self.ends_with:
            words = _with_run(shelf, words, self.ends_with, shelf.length - len(self.ends_with))
        if self.contains:
            words = union(_with_run(shelf, words, self.contains, n) for n in range(shelf.length))
        return words


def _with_run(shelf: Shelf, words: Mask, run: Tiles, start: int) -> Mask:
    if start < 0 or start + len(run) > shelf.length:
        return 0
    for position, code in enumerate(run, start):
        if not words:
            break
        words = shelf.at(position, code, words)
    return words


def parse_filters(options: WordOptions, lexicon: Lexicon, alphabet: Alphabet) -> Filters:
    """The filters among a request's options."""
    common = bool(options.get("common"))
    if common and not lexicon.has_commonness:
        raise RackwiseError("bad_option", "This word list does not say which words are common.")
    tiles = []
    for name, read in _READERS.items():
        text = options.get(name)
        try:
            tiles.append(read(text, alphabet) if isinstance(text, str) else b"")
        except RackwiseError as error:
            raise RackwiseError(error.code, f"{label(name)}: {error}") from None
    starts_with, ends_with, contains, must_use, must_not_use = tiles
    shortest, longest = _lengths(options)
    blocked = blocked_words(alphabet) if options.get("family") else frozenset()
    return Filters(
        shortest, longest, starts_with, ends_with, contains, must_use, must_not_use, common, blocked
    )


def _lengths(options: WordOptions) -> tuple[int, int]:
    exact = options.get("length")
    floors = [n for n in (exact, options.get("min_length")) if n is not None]
    longest = min(exact or MAX_TILES, options.get("max_length") or MAX_TILES)
    if floors and max(floors) > longest:
        raise RackwiseError(
            "bad_option", f"No word has at least {max(floors)} tiles and at most {longest}."
        )
    return max(floors, default=SHORTEST_PLAYABLE), longest


def _run(text: str, alphabet: Alphabet) -> Tiles:
    """Part of a word, so CH is a digraph as it is in words, unless brackets mark the tiles."""
    check_typed_length(text)
    folded = alphabet.fold(text)
    if "[" in folded:
        return _loose_tiles(text, alphabet)
    run = bytearray()
    for letter in alphabet.split(folded):
        if letter in alphabet.codes:
            run.append(alphabet.codes[letter])
        elif letter in _PATTERN_SIGNS:
            raise _letters_only()
        elif not is_separator(letter):
            raise alphabet.refusal(letter)
    check_tile_count(len(run))
    return bytes(run)


def _loose_tiles(text: str, alphabet: Alphabet) -> Tiles:
    slots = read_slots(text, alphabet)
    tiles = bytes([slot for slot in slots if isinstance(slot, int)])
    if len(tiles) < len(slots):
        raise _letters_only()
    return tiles


def _letters_only() -> RackwiseError:
    return RackwiseError("bad_option", "Give letters only, with no blanks or choices.")


_READERS = {
    "starts_with": _run,
    "ends_with": _run,
    "contains": _run,
    "must_use": _loose_tiles,
    "must_not_use": _loose_tiles,
}
