from collections import Counter

import pytest

from solver.tiles.game import game
from tests import brute
from tests.play.playing import Player, refusal
from tests.play.test_puzzle import BLOCKED, POINTS, makeable


def duel(**options):
    return Player("_duel", **{"seed": 0, "players": ["Left", ""], **options})


def plays(rack):
    tiles = [face for face in rack if face != "?"]
    racks = [rack] if len(tiles) > 5 else [[*tiles, letter, "?"] for letter in POINTS]
    words = set().union(*(makeable("".join(one)) for one in racks)) - BLOCKED
    scores = {word: brute.play(word, tiles, 7 - len(tiles), [], POINTS)[0] for word in words}
    return {word: score + 50 * (len(word) == 7) for word, score in scores.items()}


@pytest.mark.parametrize("seed", range(9))
def test_a_whole_duel_keeps_its_tiles_and_scores_as_a_plain_solver_does(seed):
    count = 2 + seed % 3
    match, totals = duel(seed=seed, players=[""] * count, rounds=12), [0] * count
    for round in range(12):
        bests = []
        for player in range(count):
            assert (match["round"], match["player"], match["pad"]) == (round + 1, player, None)
            match.do("start")
            rack = match["pad"]["faces"]
            assert len(rack) == 7
            assert not any(word in "".join(rack) for word in BLOCKED)
            scores = plays(rack)
            bests.append(max(scores.values(), default=0))
            if scores and (round + player) % 5:
                word = max(sorted(scores), key=len)
                match.guess(word)
                totals[player] += scores[word]
                assert len(match.saved["racks"][player]) == 7 - len(word)
            else:
                match.do("pass")
            places = [*match.saved["racks"], match.saved["bag"], match.saved["spent"]]
            assert Counter(tile for place in places for tile in place) == game().bag
        assert [turn["best_score"] for turn in match["review"]] == bests
        assert match["totals"] == totals
        assert bool(match["winners"]) == (round == 11)
        match.do("next")
    assert match["winners"] == [n for n, total in enumerate(totals) if total == max(totals)]


def test_a_refused_word_costs_no_turn_and_the_leave_is_kept():
    match = duel()
    match.do("start")
    assert match["pad"]["faces"] == list("EOPAKTD")
    assert match.guess("zap") == "ZAP is not in these tiles."
    assert match.guess("dtk") == "DTK is not in the word list."
    assert match.guess("toe") == "Left played TOE for 3 points."
    match.do("start")
    assert match.do("pass") == "Player 2 passed."
    assert [(turn["word"], turn["best"]) for turn in match["review"]] == [
        ("TOE", "POKED"),
        ("", "CHORAGI"),
    ]
    match.do("next")
    match.do("start")
    assert not Counter("PAKD") - Counter(match["pad"]["faces"])


def test_the_turn_clock_runs_only_while_the_tiles_are_shown():
    match = duel(clock=30, rounds=1)
    match.now += 10**6
    match.do("start")
    match.now += 30_000
    assert match.guess("poked") == "Left ran out of time."
    match.now += 10**6
    match.do("start")
    match.now += 29_999
    assert match.guess("choragi") == "Player 2 played CHORAGI for 62 points."
    assert (match["totals"], match["winners"]) == ([0, 62], [1])


def test_a_tie():
    match = duel(rounds=1)
    for action in ("start", "pass", "pass", "start", "pass"):
        match.do(action)
    assert match["winners"] == [0, 1]


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"players": ["A"]}, "2 to 4 players"),
        ({"players": list("ABCDE")}, "2 to 4 players"),
        ({"rounds": 0}, "1 to 20 rounds"),
        ({"clock": 10**6}, "3,600 seconds"),
    ],
)
def test_refusals(options, named):
    assert named in refusal("_duel", **{"players": ["", ""], **options})
