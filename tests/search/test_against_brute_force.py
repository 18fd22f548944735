"""The planes must agree with trying every word: same words, scores, blanks, order and pages."""

from collections import Counter
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solver
from solver.index.indexfile import read_index, write_index
from solver.index.lexicon import About, shelve
from solver.search.filters import Filters
from solver.search.solve import solve
from solver.tiles.alphabet import Alphabet
from solver.tiles.game import Game
from solver.tiles.rack import parse_rack
from tests import brute

SORTS = ["length", "score", "alphabet", "commonness"]
ALPHABETS = [
    ["A"],
    ["A", "B"],
    ["A", "B", "C"],
    ["Z", "Ñ", "C", "CH", "H"],
    ["Ж", "Б", "А", "Д", "Г", "В", "Е", "И"],
    list(ascii_uppercase[:17]),
]
RUN_FILTERS = ["starts_with", "ends_with", "contains", "must_use", "must_not_use"]


def typed(tiles, blanks, choices):
    # A choice of one letter is written twice, because [A] would be the tile itself.
    sets = "".join(f"[{','.join(choice * 2)}]" for choice in choices)
    return "".join(f"[{face}]" for face in tiles) + "?" * blanks + sets


@given(st.data())
@settings(max_examples=1200)
def test_small_alphabets(data):
    draw = data.draw
    letters = draw(st.sampled_from(ALPHABETS))
    face = st.sampled_from(letters)
    word = st.lists(face, min_size=1, max_size=7).map(tuple)
    words = draw(st.dictionaries(word, st.sampled_from([0, 1, 49, 50, 51, 100]), min_size=8))
    tileless = draw(st.lists(st.sampled_from(letters[1:]), max_size=2)) if letters[1:] else []
    unplayable = set(tileless[1:]) - set(tileless[:1])
    points = {letter: draw(st.integers(0, 12)) for letter in letters if letter not in tileless}
    tiles = draw(st.lists(st.sampled_from(list(points)), max_size=9))
    choices = draw(st.lists(st.lists(face, min_size=1, max_size=4), max_size=4))
    blanks = draw(st.integers(0 if tiles or choices else 1, 4))
    runs = draw(
        st.dictionaries(
            st.sampled_from(RUN_FILTERS), st.lists(face, min_size=1, max_size=2), max_size=2
        )
    )
    shortest, longest = draw(st.integers(1, 3)), draw(st.sampled_from([3, 5, 64]))
    common, sort = draw(st.booleans()), draw(st.sampled_from(SORTS))
    offset, limit = draw(st.integers(0, 5)), draw(st.integers(0, 6))

    expected = [
        (faces, *played, commonness)
        for faces, commonness in words.items()
        if shortest <= len(faces) <= longest
        and (commonness >= 50 or not common)
        and brute.passes(faces, **runs)
        and (played := brute.play(faces, tiles, blanks, choices, points, unplayable))
    ]

    alphabet = Alphabet("test", "Test", letters)

    def codes(faces):
        return bytes(alphabet.codes[face] for face in faces)

    rules = Game("Test", alphabet, "", {f: (1, p) for f, p in points.items()}, tileless[:1])
    lexicon = shelve({codes(w): c for w, c in words.items()}, alphabet, About("test"))
    lexicon = read_index(write_index(lexicon), "test")
    filters = Filters(shortest, longest, common=common, **{k: codes(v) for k, v in runs.items()})
    rack = parse_rack(typed(tiles, blanks, choices), rules)
    found = solve(rack, rules, lexicon, filters, sort, offset, limit)

    assert found.total == len(expected)
    assert found.lengths == Counter(len(row[0]) for row in expected)
    assert (
        found.rows
        == [
            ("".join(faces), score, positions, commonness, codes(faces))
            for faces, score, positions, commonness in brute.ordered(expected, sort, letters)
        ][offset : offset + limit if limit else None]
    )


def english_answer(tiles, blanks, choices, sort):
    points = brute.english_points()
    rows = [
        (faces, *played, commonness)
        for faces, commonness in brute.entries().items()
        if (played := brute.play(faces, tiles, blanks, choices, points))
    ]
    return brute.ordered(rows, sort, ascii_uppercase)


def as_rows(answer):
    return [(row.tiles, row.score, row.blanks, row.commonness) for row in answer]


@given(
    tiles=st.lists(st.sampled_from("AAEEEIIOOU" + ascii_uppercase), min_size=3, max_size=9),
    blanks=st.integers(0, 2),
    choices=st.lists(st.sampled_from(["AEIOU", "ST", "EST", "LNRST"]).map(list), max_size=2),
    sort=st.sampled_from(SORTS),
    offset=st.integers(0, 300),
)
@settings(max_examples=25)
def test_english(tiles, blanks, choices, sort, offset):
    expected = english_answer(tiles, blanks, choices, sort)
    rack = typed(tiles, blanks, choices)
    assert as_rows(solver.words(rack, sort=sort)) == expected
    page = solver.words(rack, sort=sort, offset=offset, limit=100)
    assert (page.total, as_rows(page)) == (len(expected), expected[offset : offset + 100])
    size = len(tiles) + blanks + len(choices)
    whole = [row for row in expected if len(row[0]) == size]
    assert as_rows(solver.anagrams(rack, sort=sort)) == whole


@pytest.mark.parametrize(
    ("tiles", "blanks", "choices", "sort"),
    [
        (ascii_uppercase * 2, 12, [], "score"),
        ("", 64, [], "alphabet"),
        ("RET", 0, ["AEIOU", "BCDFGHJKLMNPQRSTVWXYZ", "LNRST", "DEGS"], "length"),
        (ascii_uppercase + "EIS", 1, ["AEIOU", "NST"], "commonness"),
    ],
)
def test_english_at_the_limits(tiles, blanks, choices, sort):
    choices = list(map(list, choices))
    expected = english_answer(tiles, blanks, choices, sort)
    for offset in (0, len(expected) // 2, len(expected) - 50):
        page = solver.words(typed(tiles, blanks, choices), sort=sort, offset=offset, limit=200)
        assert (page.total, as_rows(page)) == (len(expected), expected[offset : offset + 200])
