"""A plain solver that shares no code with the engine. Words are tuples of tile faces."""

from functools import cache
from itertools import permutations

from solver.index.library import open_lexicon
from solver.tiles.game import game


def play(word, tiles, blanks, choices, points, unplayable=()):
    """The score and the blanks' positions, or None if the rack cannot make the word."""
    if len(word) > len(tiles) + blanks + len(choices):
        return None
    left, missing, score = list(tiles), [], 0
    for position, face in enumerate(word):
        if face in unplayable:
            return None
        if face in left:
            left.remove(face)
            score += points[face]
        else:
            missing.append(position)
    to_choose = max(0, len(missing) - blanks)
    if to_choose > len(choices):
        return None
    for faces in permutations([word[position] for position in missing], to_choose):
        for chosen in permutations(choices, to_choose):
            if all(face in choice for face, choice in zip(faces, chosen, strict=True)):
                return score, tuple(missing)
    return None


def passes(word, starts_with=(), ends_with=(), contains=(), must_use=(), must_not_use=()):
    runs = {word[n : n + len(contains)] for n in range(len(word))}
    return (
        word[: len(starts_with)] == tuple(starts_with)
        and word[::-1][: len(ends_with)] == tuple(ends_with)[::-1]
        and tuple(contains) in runs
        and all(word.count(face) >= must_use.count(face) for face in must_use)
        and not any(face in word for face in must_not_use)
    )


def ordered(rows, sort, letters):
    """Rows are (faces, score, blanks, commonness)."""

    def key(row):
        faces, score, _, commonness = row
        spelling = [letters.index(face) for face in faces]
        return {
            "length": (-len(faces), -score, spelling),
            "score": (-score, -len(faces), spelling),
            "alphabet": spelling,
            "commonness": (-(commonness or 0), -len(faces), spelling),
        }[sort]

    return sorted(rows, key=key)


@cache
def entries(name="en"):
    """A bundled list: each word's commonness, by its faces."""
    lexicon = open_lexicon(name, game())
    found = {}
    for length, size in lexicon.sizes.items():
        shelf = lexicon.shelf(length)
        for tiles, commonness in zip(shelf.words(range(size)), shelf.commonness, strict=True):
            found[lexicon.alphabet.faces(tiles)] = commonness
    return found


def english_points():
    values = {
        1: "AEILNORSTU",
        2: "DG",
        3: "BCMP",
        4: "FHVWY",
        5: "K",
        8: "JX",
        10: "QZ",
    }
    return {face: value for value, faces in values.items() for face in faces}
