"""The racks and patterns that are timed."""

import random
from string import ascii_uppercase

import solver
from solver.tiles.game import BLANK, game

SEED = 1


def from_the_bag(size: int, blanks: int, count: int) -> list[str]:
    """Seeded racks with this many blanks, their letters drawn from the Scrabble bag."""
    bag = [face for face, n in game().bag.items() if face != BLANK for _ in range(n)]
    chance = random.Random(f"{SEED} {size} {blanks}")
    return ["".join(chance.sample(bag, size - blanks)) + BLANK * blanks for _ in range(count)]


def sevens() -> list[str]:
    """Seven tiles with every number of blanks."""
    return [rack for blanks in range(8) for rack in from_the_bag(7, blanks, 5)]


def sevens_with_choices() -> list[str]:
    """Seven tiles, of which one to four are choices."""
    choices = ["[AEIOU]", "[^AEIOU]", "[LNRST]", "[DEGS]"]
    return ["RETINAS"[:-n] + "".join(choices[:n]) for n in range(1, 5)]


def hardest() -> list[str]:
    """Racks at the limits, made to leave the engine as few short cuts as possible."""
    sizes = [(size, blanks) for size in (15, 30, 64) for blanks in (0, 1, 3, 7, 12)]
    drawn = [from_the_bag(size, blanks, 1)[0] for size, blanks in sizes]
    # Each of four choices takes the letters with one bit set, which fills all sixteen groups.
    crossed = "".join(
        f"[{''.join(letter for n, letter in enumerate(ascii_uppercase) if n >> bit & 1)}]"
        for bit in range(4)
    )
    with_choices = [
        from_the_bag(size, blanks, 1)[0] + crossed
        for size in (11, 26, 60)
        for blanks in (0, 3, 7, 11)
    ]
    return [*drawn, *with_choices, BLANK * 64, ascii_uppercase * 2 + BLANK * 12]


def hardest_patterns() -> list[str]:
    """Patterns with many stars, and with sets of half the alphabet, which cost the most."""
    chance = random.Random(SEED)
    halves = [f"[{''.join(chance.sample(ascii_uppercase, 13))}]*" for _ in range(10)]
    with_sets = ["*" + "".join(halves[:count]) for count in (2, 3, 4, 5, 7, 10)]
    return ["*", "*?" * 7 + "*Q", "*@#@#@#*", "*#*@" * 4 + "*", "*E*E*E*S*", *with_sets]


def crossword_patterns(count: int) -> list[str]:
    """Seeded patterns as solvers type them: a common word with most letters unknown, or a star."""
    chance, patterns = random.Random(SEED), []
    words = [row.word for row in solver.match("*", common=True, min_length=4, max_length=11)]
    for number, word in enumerate(chance.sample(words, count)):
        known = "".join(letter if chance.random() < 0.4 else "?" for letter in word)
        patterns.append(known if number % 4 else f"{word[0]}*{word[-3:]}")
    return patterns
