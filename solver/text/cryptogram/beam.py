"""A beam search for keys: each cipher word in turn is read as a listed word, or passed over.

A key's score is how much likelier it makes the text than random letters are. A letter counts for
all of its uses as soon as it is fixed, and a word adds what it has over its letters. So keys that
have read different words can be compared, and one that passed over a name is not lost.
"""

from math import log
from operator import itemgetter

from solver.index.steps import Steps, stretch
from solver.text.cryptogram.cipher import APOSTROPHE, Key, Token, key_with
from solver.text.cryptogram.language import ANY_LENGTH, Language
from solver.tiles.alphabet import Tiles

State = tuple[float, Key, int]
"""A score, a key, and a bit for each plain letter that the key uses."""
Choice = tuple[float, int, Tiles]
"""What reading a word so would add, the bits of its new letters, and the word."""

_MOST_WORDS, _MOST_READINGS = 60, 600
_HOPELESS = 22.0
"""How far behind the best a key may fall."""
_LENIENT = 0.5
_STEP = 600
_BY_SCORE = itemgetter(0)


class Beam:
    """The searches of one cipher."""

    def __init__(self, tokens: list[Token], language: Language, start: Key) -> None:
        self._language, self._start = language, start
        self._weights: dict[Tiles, float] = {}
        self._unlisted: dict[Tiles, float] = {}
        self._strictness = 1.0
        self._uses = [0.0] * 256
        for word, unlisted, weight in tokens:
            if word:
                self._weights[word] = self._weights.get(word, 0.0) + weight
                self._unlisted[word] = max(unlisted, self._unlisted.get(word, unlisted))
                for code in word:
                    self._uses[code] += weight
        self._letter = language.letter + [0.0] * (256 - len(language.letter))

    def keys(self, width: int, attempt: int) -> Steps[list[Key]]:
        """The best keys, which may lack some letters.

        Each attempt starts from another word, and later ones pass words over more readily.
        """
        self._strictness = _LENIENT if attempt else 1.0
        order = yield from self._order(attempt)
        used = sum(1 << code for code in self._start[:APOSTROPHE] if code)
        states: list[State] = [(0.0, self._start, used)]
        for done, word in enumerate(order):
            share = done / len(order)
            states = yield from stretch(share, share, self._read(word, states, width))
            yield share
        return [key for _, key, _ in states]

    def _order(self, attempt: int) -> Steps[list[Tiles]]:
        """Next is always the word with the fewest readings, given the letters before it."""
        doubt: dict[Tiles, float] = {}
        telling = sorted(self._weights, key=lambda w: -self._weights[w] * min(len(w), 10))
        for word in telling[: 2 * _MOST_WORDS]:
            fits = sum(words.bit_count() for _, words in self._language.shaped(word))
            name = 1.2 * (self._unlisted[word] + 6)
            reach = sum(self._uses[code] for code in set(word)) / sum(self._uses)
            doubt[word] = 0.7 * log(fits + 1) + name - 4 * reach - log(self._weights[word])
            if not fits and APOSTROPHE not in word:
                doubt[word] += 100
            yield 0.0
        order: list[Tiles] = []
        known = {code for code, plain in enumerate(self._start) if plain}
        fresh = set(known)
        while doubt and len(order) < _MOST_WORDS:
            for word in doubt:
                doubt[word] -= 1.8 * len(fresh.intersection(word))
            ranked = sorted(doubt, key=doubt.__getitem__)
            order.append(word := ranked[0 if order else attempt % len(ranked)])
            del doubt[word]
            fresh = set(word) - known
            known |= fresh
            yield 0.0
        return order

    def _read(self, word: Tiles, states: list[State], width: int) -> Steps[list[State]]:
        shaped, size = self._language.shaped(word), self._language.size
        options: dict[Tiles, tuple[float, int, list[Choice]]] = {}
        found: list[tuple[float, Key, int, Tiles | None]] = []
        floor, work = -1e9, 0
        for score, key, used in states:
            known = word.translate(key)
            if known not in options:
                most = min(_MOST_READINGS, max(12, 3 * width // len(states)))
                matches = self._language.matches(word, known, shaped, most)
                options[known] = self._choices(word, known, matches)
                work += 30 + 6 * len(matches)
            passing, new, choices = options[known]
            if not new:
                gain = max(passing, choices[0][0]) if choices else passing
                found.append((score + gain, key, used, None))
                continue
            found.append((score + passing, key, used, None))
            score -= new * log(max(1.0, size - used.bit_count() - (new - 1) / 2) / size)
            for gain, bits, plain in choices:
                if score + gain < floor:
                    break
                work += 1
                if not bits & used:
                    found.append((score + gain, key, used | bits, plain))
            if len(found) > 3 * width:
                found.sort(key=_BY_SCORE, reverse=True)
                del found[width:]
                floor = found[-1][0]
            if (work := work + 2) > _STEP:
                work = 0
                yield 0.0
        found.sort(key=_BY_SCORE, reverse=True)
        floor = found[0][0] - _HOPELESS
        kept: dict[Key, State] = {}
        for score, key, used, reading in found[:width]:
            if score >= floor:
                key = key_with(key, word, reading) if reading else key
                kept.setdefault(key, (score, key, used))
        return list(kept.values())

    def _choices(
        self, word: Tiles, known: Tiles, matches: list[tuple[float, Tiles]]
    ) -> tuple[float, int, list[Choice]]:
        """What passing the word over adds, how many letters it would fix, and its readings."""
        letter, after, weight = self._letter, self._language.after, self._weights[word]
        uniform = log(self._language.size)
        new = [
            (word.index(code), self._uses[code])
            for code in set(word)
            if not known[word.index(code)]
        ]
        choices = []
        for gain, plain in matches:
            for code in plain:
                gain -= letter[code]
            gain, bits = weight * (gain - ANY_LENGTH), 0
            for position, uses in new:
                gain += uses * (letter[plain[position]] + uniform) - uniform
                bits |= 1 << plain[position]
            choices.append((gain, bits, plain))
        choices.sort(reverse=True)
        passing, before = self._strictness * self._unlisted[word], 0
        for position, code in enumerate(known):
            if 0 < code < APOSTROPHE and (0 < before < APOSTROPHE or not position):
                passing += after[before][code] - letter[code]
            before = code
        return weight * passing, len(new), choices
