"""Trimming the library breaks late imports silently, so every op runs on the zips that ship."""

import gzip
import json
import re

import pytest

from builder.paths import PYODIDE
from builder.pruning import GLUE, LOADER, PRUNED
from builder.steps import quietly
from solver import api
from solver.ops import every_op
from tests.shipped import replies

LISTS = {
    "utf-8-sig.txt": "café\n".encode("utf-8-sig"),
    "utf-16.txt": "café\n".encode("utf-16"),
    "utf-32.txt": "café\n".encode("utf-32"),
    "cp1252.txt": "café\nr2d2\n".encode("cp1252"),
    "list.gz": gzip.compress(b"cafe\n"),
}
REQUESTS = [
    *({"op": name, **op.example} for name, op in every_op().items()),
    {"op": "words", "q": "ret[es]?", "pattern": "*@n*", "sort": "probability", "back_hook": "s"},
    {"op": "match", "q": "(5-2)", "lexicon": "en-crossword", "min_anagrams": 2, "limit": 20},
    {"op": "match", "guess": ["crane=..y.g"], "min_vowels": 3},
    {"op": "check", "q": "geese fizix", "family": True},
    *({"op": "words", "q": "????", "lexicon": name} for name in LISTS),
    {"op": "words", "q": "mère？", "sort": "alphabet", "contains": "e", "family": True},
    {"op": "words", "q": "😀"},
    {"op": "words", "q": "a", "lexicon": "absent"},
]


@pytest.fixture
def lists_here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in LISTS.items():
        (tmp_path / name).write_bytes(content)


@pytest.mark.usefixtures("lists_here")
def test_pyodide_answers_as_cpython_does():
    assert replies(REQUESTS, LISTS) == [api.handle(json.dumps(request)) for request in REQUESTS]


def test_pruning_leaves_all_that_pyodides_scripts_read_of_its_module():
    script = """const { loadPyodide } = await import(process.argv[1]);
    const module = (await loadPyodide({ stdLibURL: process.argv[2] }))._module;
    for (const name in module) if (module[name] !== undefined) console.log(name);"""

    def members(folder):
        paths = [(folder / LOADER).as_uri(), PYODIDE / "python_stdlib.zip"]
        return set(quietly(["node", "--input-type=module", "--eval", script, *paths]).split())

    code = "".join((PRUNED / name).read_text(encoding="utf-8") for name in (LOADER, GLUE))
    read = set(re.findall(r'Module(?:\.|\[")([\w$]+)', code))
    stock, ours = members(PYODIDE), members(PRUNED)
    assert "_PyErr_Print" in read & ours
    assert read & stock - ours == set()
    assert len(ours) < len(stock) / 10
