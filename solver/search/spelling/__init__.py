"""Spelling suggestions: the words that someone may have meant, likeliest first.

The planes give the words that are a few edits away (`edits`) or that sound alike (`sounds`), and
`candidates` cuts them to a shortlist. Each is then ranked by the cost of the slips that would have
made it what was typed (`slips`, `english`), plus the cost of its rarity.
"""

from solver.index.lexicon import Lexicon
from solver.index.shelf import COMMON
from solver.search.spelling import candidates
from solver.search.spelling.candidates import Candidate
from solver.search.spelling.slips import Slips
from solver.tiles.alphabet import Tiles

MOST = 30

SOUNDS_UNLIKE = 2
BY_EAR_FROM = 76
NO_SLIP = 30  # An obscure word is more often a slip than its frequency in print would suggest.
_WEIGHED_NEAR = 40
_WEIGHED_FAR = 60
_CONVINCING, _CONVINCING_SLIPS = 160, 66
"""If the best word costs more than this, in all or in slips, a wider search is worth its time."""


def likeliest(word: Tiles, lexicon: Lexicon) -> list[tuple[int, int]]:
    """The length and place of each suggestion. Ties go to the commoner, then alphabetically.

    A word of the list is its own first suggestion, unless it is known to be obscure.
    """
    if not word:
        return []
    slips = Slips(word, lexicon.alphabet)

    def rank(candidate: Candidate) -> tuple[int, int, Tiles, int]:
        _, length, place, tiles, rarity, sounds_alike = candidate
        if tiles != word:
            cost = rarity + _by_ear(slips.cost(tiles), sounds_alike)
        elif (commonness := lexicon.shelf(length).commonness) and commonness[place] < COMMON:
            cost = rarity + NO_SLIP
        else:
            cost = -1
        return cost, rarity, tiles, place

    ranked = list(map(rank, candidates.near(word, lexicon)[:_WEIGHED_NEAR]))
    if not ranked or _is_doubtful(*min(ranked)[:2]):
        seen = {(tiles, place) for _, _, tiles, place in ranked}
        more = [c for c in candidates.far(word, lexicon) if (c.tiles, c.place) not in seen]
        ranked += map(rank, more[:_WEIGHED_FAR])
    ranked.sort()
    if len(ranked) > MOST:  # However obscure the word itself is, it keeps a place.
        itself = [entry for entry in ranked[MOST - 1 :] if entry[2] == word]
        ranked[MOST - 1 :] = (itself or ranked[MOST - 1 :])[:1]
    return [(len(tiles), place) for _, _, tiles, place in ranked]


def _by_ear(cost: int, sounds_alike: bool) -> int:
    """Slips by ear come together: after the first few, each further one is less of a surprise."""
    if not sounds_alike:
        return cost + SOUNDS_UNLIKE
    return min(cost, (cost + BY_EAR_FROM) // 2)


def _is_doubtful(cost: int, rarity: int) -> bool:
    return cost > _CONVINCING or cost - rarity > _CONVINCING_SLIPS
