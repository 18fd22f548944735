"""The operations `words` and `anagrams`: from a request's text and options to its record."""

from typing import Unpack

from solver.errors import RackwiseError
from solver.index.library import open_lexicon
from solver.index.shelf import COMMON
from solver.search.filters import parse_filters
from solver.search.options import Sort, WordOptions, check_options
from solver.search.records import LengthTotal, RackTile, Word, Words
from solver.search.solve import Row, solve
from solver.tiles.alphabet import Alphabet
from solver.tiles.game import DEFAULT_GAME, Game, game
from solver.tiles.rack import Slot, parse_rack


def words(q: str, **options: Unpack[WordOptions]) -> Words:
    """Every word from some of the letters: longest first, then by score, then alphabetically.

    `?` is a blank, and `[AEIOU]` a blank that may be one of those letters.

    >>> best = words("piza?", starts_with="pizz").results[0]
    >>> best.word, best.score, best.blanks
    ('PIZZA', 15, (3,))
    """
    return _search(q, options, "length", whole_rack=False)


def anagrams(q: str, **options: Unpack[WordOptions]) -> Words:
    """Every word that uses all of the letters, commonest first.

    >>> [row.word for row in anagrams("tinsel", limit=2)]
    ['LISTEN', 'SILENT']
    """
    return _search(q, options, "commonness", whole_rack=True)


def _search(q: str, options: WordOptions, sort: Sort, whole_rack: bool) -> Words:
    if not isinstance(q, str):
        raise RackwiseError("bad_request", "The letters, q, must be given as text.")
    check_options(options)
    game_id = options.get("game")
    rules = game(DEFAULT_GAME if game_id is None else game_id)
    rack = parse_rack(q, rules)
    lexicon = open_lexicon(options.get("lexicon"), rules)
    filters = parse_filters(options, lexicon, rules.alphabet)
    if whole_rack:
        filters = filters._replace(shortest=max(filters.shortest, rack.size))
    offset, limit = options.get("offset") or 0, options.get("limit") or 0
    solution = solve(rack, rules, lexicon, filters, options.get("sort") or sort, offset, limit)
    return Words(
        total=solution.total,
        results=tuple([_word(row, rules.alphabet) for row in solution.rows]),
        lengths=tuple([LengthTotal(length=n, total=size) for n, size in solution.lengths.items()]),
        rack=tuple([_rack_tile(slot, rules) for slot in rack.slots]),
        blocked=solution.blocked,
        warnings=lexicon.warnings,
    )


def _word(row: Row, alphabet: Alphabet) -> Word:
    word, score, blanks, commonness, tiles = row
    faces = alphabet.faces(tiles) if alphabet.has_digraphs else tuple(word)
    return Word(
        word=word,
        score=score,
        tiles=faces,
        blanks=blanks,
        blank_letters=tuple([faces[position] for position in blanks]),
        commonness=commonness,
        common=None if commonness is None else commonness >= COMMON,
    )


def _rack_tile(slot: Slot, rules: Game) -> RackTile:
    if isinstance(slot, int):
        letters = rules.alphabet.faces(bytes([slot]))
        return RackTile(letters=letters, points=rules.points[slot], blank=False)
    return RackTile(letters=rules.alphabet.faces(slot or b""), points=0, blank=True)
