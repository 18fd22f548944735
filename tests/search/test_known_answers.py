"""Answers that are known from outside the engine, many of which other word tools got wrong."""

import dataclasses

import pytest

import solver


def spelled(answer):
    return [row.word for row in answer]


def row_of(word, answer):
    [row] = [row for row in answer if row.word == word]
    return row


def test_aelpp():
    answer = solver.words("aelpp")
    assert answer.total == len(answer) == 30
    assert {"APPLE", "PALE", "LEAP", "PLEA", "APE", "LAP", "PAL", "PEA"} <= set(spelled(answer))
    assert spelled(answer)[:3] == ["APPEL", "APPLE", "PEPLA"]


def test_anagrams_come_commonest_first():
    words = spelled(solver.anagrams("listen"))
    assert sorted(words) == ["ELINTS", "ENLIST", "INLETS", "INTELS", "LISTEN", "SILENT", "TINSEL"]
    assert words[:2] == ["LISTEN", "SILENT"]


def test_a_blank_scores_nothing_and_is_the_last_of_its_letter():
    pizza = row_of("PIZZA", solver.words("piza?"))
    assert (pizza.score, pizza.blanks, pizza.blank_letters) == (15, (3,), ("Z",))


def test_blanks_alone_make_every_word_for_nothing():
    answer = solver.anagrams("???")
    assert answer.total == solver.words("?" * 64, length=3).total > 1000
    assert {row.score for row in answer} == {0}


@pytest.mark.parametrize(
    ("op", "rack", "total"),
    [
        (solver.words, "AELPP", 23),
        (solver.words, "AEINST?", 1668),
        (solver.anagrams, "AEINST?", 67),
        (solver.anagrams, "AEINST??", 237),
    ],
)
def test_counts_on_enable(corpus, op, rack, total):
    assert op(rack, lexicon=corpus / "lists/enable1.txt").total == total


def test_a_choice_on_enable(corpus):
    answer = solver.anagrams("BLSAEM?[EF]", lexicon=corpus / "lists/enable1.txt")
    assert spelled(answer) == ["ASSEMBLE", "BEAMLESS", "BELDAMES", "EMBLAZES"]


def test_a_choice_is_not_a_free_blank():
    words = spelled(solver.anagrams("BLSAEM?[EF]"))
    assert "ASSEMBLE" in words
    assert {"ASSEMBLY", "SHAMBLES"}.isdisjoint(words)


def test_digraphs_are_single_tiles(word_file):
    spanish = {"game": "scrabble-es", "lexicon": word_file("chocho\nocho\nllana\nch\nlana\n")}
    assert spelled(solver.words("[CH]OOCH", **spanish)) == ["OCHO"]
    assert spelled(solver.words("[CH]", **spanish)) == []
    llana = row_of("LLANA", solver.words("[LL]ANA?", **spanish))
    assert (llana.tiles, llana.score, llana.blanks) == (("LL", "A", "N", "A"), 11, ())
    assert spelled(solver.words("????", starts_with="ll", **spanish)) == ["LLANA"]
    assert spelled(solver.words("????", starts_with="l", **spanish)) == ["LANA"]


def test_accents_with_tiles_are_kept(word_file):
    german = {"game": "scrabble-de", "lexicon": word_file("Abgründe\nAbgrund\nStraße\n")}
    assert spelled(solver.words("ABGRUNDE", **german)) == ["ABGRUND"]
    [row] = solver.anagrams("strasse", **german)
    assert (row.word, len(row.tiles), row.score) == ("STRASSE", 7, 7)


def test_other_accents_fold(word_file):
    answer = solver.words("mèrecœu", game="scrabble-fr", lexicon=word_file("mère\ncœur\n"))
    assert [(row.word, row.score) for row in answer] == [("COEUR", 7), ("MERE", 5)]


def test_each_game_has_its_own_scores():
    scores = {
        game: row_of("QUIZ", solver.words("quiz", game=game)).score
        for game in ("scrabble-en", "wwf-en")
    }
    assert scores == {"scrabble-en": 22, "wwf-en": 23}


@pytest.mark.parametrize("word", ["OK", "EW", "ZEN", "EMOJI", "SELFIE", "VAPE", "BITCOIN", "QI"])
def test_modern_words_are_in_the_list(word):
    assert word in spelled(solver.anagrams(word))


@pytest.mark.parametrize("word", ["A", "I", "AO", "SJ", "UA", "UK"])
def test_the_packages_extras_are_not(word):
    assert word not in spelled(solver.words(word, min_length=1))


def test_names_do_not_make_a_word_common():
    common = {word: row_of(word, solver.anagrams(word)).common for word in ("YORK", "JAMES", "CAT")}
    assert common == {"YORK": False, "JAMES": False, "CAT": True}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"starts_with": "ap", "min_length": 5}, ["APPEL", "APPLE"]),
        ({"ends_with": "ap", "common": True, "length": 4}, ["LEAP"]),
        ({"contains": "pp", "max_length": 3}, ["APP"]),
        ({"must_use": "pp", "must_not_use": "a"}, ["PEP"]),
        ({"sort": "alphabet", "limit": 2, "offset": 1}, ["AL", "ALE"]),
        ({"offset": 30}, []),
    ],
)
def test_options_by_name(options, words):
    assert spelled(solver.words("aelpp", **options)) == words


def test_the_rack_is_echoed():
    rack = solver.words("q?[ea]").rack
    assert [(tile.letters, tile.points, tile.blank) for tile in rack] == [
        (("Q",), 10, False),
        ((), 0, True),
        (("A", "E"), 0, True),
    ]


def test_records_are_frozen():
    answer = solver.words("cat")
    with pytest.raises(dataclasses.FrozenInstanceError):
        answer.total = 0
    with pytest.raises(dataclasses.FrozenInstanceError):
        answer.results[0].score = 0


def test_a_row_is_the_record_that_its_class_would_make():
    rows = solver.words("retin??", sort="alphabet", limit=40).results
    assert len({len(row.word) for row in rows}) > 1
    for row in rows:
        made = dataclasses.replace(row)
        assert list(vars(row).items()) == list(vars(made).items())
        assert (row, hash(row)) == (made, hash(made))
        assert row.north_american == solver.check(row.word).results[0].north_american
    with pytest.raises(dataclasses.FrozenInstanceError):
        rows[0].score = 0
