"""The operations that search for single words."""

from solver.search.options import (
    OPTIONS,
    CheckOptions,
    MatchOptions,
    Op,
    SearchOptions,
    WordOptions,
    by_name,
    described,
)


def _op(name: str, module: str, keywords: type, summary: str) -> Op:
    example = {"q": "tisane", "limit": 5}
    return Op(name, f"solver.search.{module}", summary, described(keywords), example)


OPS = by_name(
    _op("words", "words", WordOptions, "every word from some of the letters"),
    _op("anagrams", "words", WordOptions, "every word that uses all of the letters"),
    _op("match", "words", MatchOptions, "every entry that fits a pattern or Wordle guesses"),
    _op("bingos", "words", SearchOptions, "for each letter, the words that it makes with a rack"),
    _op("check", "check", CheckOptions, "whether words are valid, with hooks and definitions"),
    _op("complete", "completion", SearchOptions, "the words that start with these letters"),
    _op("suggest", "completion", SearchOptions, "what a misspelling may have meant"),
    Op("_guesses", "solver.search.wordle", "", {"game": OPTIONS["game"]}, {"q": "crane=g"}),
)
