import pytest

import solver
from solver import RackwiseError, data


def is_shown(word):
    return word in [row.word for row in solver.anagrams(word, family=True)]


@pytest.mark.parametrize(
    "word",
    ["BANANA", "FAIRY", "FRUIT", "CHURCH", "ASSESS", "SALTWATER", "SPICES", "SWANKY", "COCKTAIL"],
)
def test_ordinary_words_are_shown(word):
    assert is_shown(word)


@pytest.mark.parametrize("word", ["SHIT", "SHITTIEST", "KIKES", "SQUAWS", "DAGOES", "WANKING"])
def test_inflections_of_blocked_words_are_hidden(word):
    assert word in [row.word for row in solver.anagrams(word)]
    assert not is_shown(word)


@pytest.mark.parametrize("sort", ["length", "score", "alphabet", "commonness"])
def test_it_hides_exactly_the_blocked_words_and_counts_them(sort):
    blocked = set(data.read("en.blocked").decode().upper().split())
    everything = solver.words("shitae?", sort=sort)
    answer = solver.words("shitae?", sort=sort, family=True)
    assert list(answer) == [row for row in everything if row.word not in blocked]
    assert answer.blocked == everything.total - answer.total > 0
    assert everything.blocked == 0


def test_it_covers_what_only_the_crossword_list_has():
    options = {"lexicon": "en-crossword", "family": True}
    for entry in ("dogshit", "kaffir pox", "son of a bitch"):
        assert solver.match(entry, **options).blocked == 1
    assert solver.match("homo sapiens", **options).total == 1


def test_it_applies_to_an_own_list(word_file):
    answer = solver.words("????", lexicon=word_file("this\nshit\n"), family=True)
    assert ([row.word for row in answer], answer.blocked) == (["THIS"], 1)


def test_a_language_without_one_says_so(word_file):
    with pytest.raises(RackwiseError, match="no family filter for French"):
        solver.words("????", game="scrabble-fr", lexicon=word_file("mère\n"), family=True)
