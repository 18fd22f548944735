"""What other word tools got wrong, on the real lists."""

import pytest

import solver


def found(rack, language):
    return {row.word: row for row in solver.words(rack, game=f"scrabble-{language}")}


def test_a_rack_never_joins_c_and_h():
    assert "CHOCHO" in found("[CH]OO[CH]", "es")
    assert "OCHO" in found("[CH]OOCH", "es")
    assert "CHOCHO" not in found("[CH]OOCH", "es")
    assert "OCHO" not in found("OOCH", "es")


def test_llana_is_four_tiles_and_keeps_the_blank():
    llana = found("[LL]ANA?", "es")["LLANA"]
    assert (llana.score, list(llana.blanks)) == (11, [])
    assert "LLANA" in [row.word for row in solver.match("????", game="scrabble-es")]
    assert "LLANA" not in [row.word for row in solver.match("?????", game="scrabble-es")]


def test_length_counts_tiles():
    assert found("[CH]", "es") == {}
    assert list(found("[CH]E", "es")) == ["CHE"]


@pytest.mark.parametrize(
    ("language", "plain", "word"),
    [
        ("de", "ABGRUNDE", "ABGRÜNDE"),
        ("es", "NINO", "NIÑO"),
        ("pl", "ZOLW", "ŻÓŁW"),
        ("pt", "CORACAO", "CORAÇAO"),
    ],
)
def test_an_accent_with_a_tile_needs_that_tile(language, plain, word):
    assert word not in found(plain, language)
    assert word in found(word.lower(), language)


@pytest.mark.parametrize(
    ("language", "written", "word", "score"),
    [
        ("de", "Straße", "STRASSE", 7),
        ("fr", "mère", "MERE", 5),
        ("fr", "cœur", "COEUR", 7),
        ("it", "città", "CITTA", 8),
        ("nl", "ideeën", "IDEEEN", 7),
        ("es", "árbol", "ARBOL", 7),
    ],
)
def test_other_accents_fold(language, written, word, score):
    [row] = solver.check(written, game=f"scrabble-{language}")
    assert (row.word, row.valid, row.score) == (word, True, score)
    pattern = word[0] + "?" * (len(word) - 1)
    assert word in [row.word for row in solver.match(pattern, game=f"scrabble-{language}")]


def test_dutch_ij_is_two_tiles():
    assert "IJS" in found("sji", "nl")
    assert "IJS" in found("ĳs", "nl")
