"""Trimming the library breaks late imports silently, so every op runs on the zips that ship."""

import base64
import gzip
import json

import pytest

from builder import catalogue, runtime
from builder.paths import DATA
from builder.steps import quietly
from solver import api
from solver.ops import every_op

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

SCRIPT = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
const { stdlib, solver, data, files, lists, requests } = JSON.parse(readFileSync(process.argv[1]));
const pyodide = await loadPyodide({ stdLibURL: stdlib });
pyodide.FS.writeFile("/solver.zip", readFileSync(solver));
for (const name in lists) pyodide.FS.writeFile(name, Buffer.from(lists[name], "base64"));
pyodide.pyimport("sys").path.insert(0, "/solver.zip");
const api = pyodide.pyimport("solver.api");
const { supply } = pyodide.pyimport("solver.data");
for (const name of files) supply(name, pyodide.toPy(new Uint8Array(readFileSync(data + name))));
for (const request of requests) console.log(api.handle(JSON.stringify(request)));
"""


@pytest.fixture
def lists_here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in LISTS.items():
        (tmp_path / name).write_bytes(content)


@pytest.mark.usefixtures("lists_here")
def test_pyodide_answers_as_cpython_does(tmp_path):
    job = {
        "stdlib": str(runtime.BYTECODE / "stdlib.zip"),
        "solver": str(runtime.BYTECODE / "solver.zip"),
        "data": f"{DATA}/",
        "files": list(catalogue.word_data()),
        "lists": {name: base64.b64encode(content).decode() for name, content in LISTS.items()},
        "requests": REQUESTS,
    }
    (tmp_path / "job.json").write_text(json.dumps(job))
    output = quietly(["node", "--input-type=module", "--eval", SCRIPT, tmp_path / "job.json"])
    assert output.splitlines() == [api.handle(json.dumps(request)) for request in REQUESTS]
