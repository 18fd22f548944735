"""Pyodide, without what only other packages' native code would use.

It exports all of CPython, libc and libc++ for such code, and each start links those ten thousand
names in JavaScript. The site loads no packages, so only the names that Pyodide's own scripts
mention need stay, with whatever they reach.
"""

import json
import re
from collections.abc import Collection
from pathlib import Path

from builder import tools
from builder.paths import CACHE, NODE_MODULES, PYODIDE
from builder.steps import BuildError, quietly, step

PRUNED = CACHE / "pyodide"
"""Its files have their usual names, so Node can run it too."""
LOADER, GLUE, WASM = "pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm"

_BINARYEN = NODE_MODULES / "binaryen"
_FEATURES = (
    *["bulk-memory", "bulk-memory-opt", "call-indirect-overlong", "exception-handling"],
    *["multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"],
)
"""Those that Pyodide uses. With all of them on, Binaryen could write what browsers cannot read."""
_BINDING = re.compile(r'var ([\w$]+)=(?:Module\["\1"\]=)?(?:wasmExports\["[\w$]+"\]|\d+);')
_IMPORTED = 'API._pyodide._base.import_module("{}")'.format
_EDITS = {
    # To run a line of Python, the browser must first compile Python's own compiler. Calls do the
    # same without it. `t` is the snapshot, if there is one.
    'API.rawRun("import _pyodide_core")': 't?[0]:API.rawRun("import _pyodide_core")',
    'API._pyodide._base.eval_code("{}")': _IMPORTED("builtins") + ".dict()",
    'API.runPythonInternal("import importlib; importlib")': _IMPORTED("importlib"),
    **{
        f'API.runPythonInternal("import {x}; {x}.__dict__")': _IMPORTED(x) + ".__dict__"
        for x in ("__main__", "builtins")
    },
    # Nothing will ask for the address of an export, nor add a function that the table has.
    "if(isInternalSym(symName)){": "if(!(symName in GOT)){",
    "updateTableMap(0,wasmTable.length)": "",
    # web/engine/snapshot.js unpacks a snapshot straight into the memory.
    "Module.HEAP8.set(t),l": "API.config.fillMemory(Module.HEAP32),l",
}
_WORD = re.compile(r"[\w$]+")
_SOURCE_MAP = re.compile(r"\n//# sourceMappingURL=.*\s*$")
_LIST_EXPORTS = """const module = new WebAssembly.Module(fs.readFileSync(process.argv[1]));
for (const { name } of WebAssembly.Module.exports(module)) console.log(name);"""


def prune() -> None:
    """Make `PRUNED`."""
    inputs = [Path(__file__), PYODIDE / "package.json", _BINARYEN / "package.json"]
    step("Pruning Pyodide", inputs, PRUNED / WASM, _make)


def _make() -> None:
    loader, glue = ((PYODIDE / name).read_text(encoding="utf-8") for name in (LOADER, GLUE))
    for old, new in _EDITS.items():
        if glue.count(old) != 1:
            raise BuildError(f"This Pyodide starts differently. Update {old} in {__name__}.")
        glue = glue.replace(old, new)
    mentioned = set(_WORD.findall(loader + _BINDING.sub("", glue)))
    PRUNED.mkdir(parents=True, exist_ok=True)
    scripts = {
        LOADER: _SOURCE_MAP.sub("\n", loader),
        GLUE: _BINDING.sub(lambda binding: binding[0] if binding[1] in mentioned else "", glue),
        "package.json": '{"type": "commonjs"}',
        "pyodide-lock.json": (PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"),
    }
    for name, text in scripts.items():
        (PRUNED / name).write_bytes(text.encode())
    _prune_wasm(mentioned)


def _prune_wasm(mentioned: Collection[str]) -> None:
    node, graph = tools.find_node(), CACHE / "exports.json"
    exports = quietly([node, "--eval", _LIST_EXPORTS, PYODIDE / WASM]).split()
    kept = [name for name in exports if name in mentioned or f"_{name}" in mentioned]
    graph.write_text(json.dumps([{"name": f"js${x}", "export": x, "root": True} for x in kept]))
    flags = [f"--enable-{feature}" for feature in _FEATURES]
    program = _BINARYEN / "bin/wasm-metadce"
    quietly([node, program, PYODIDE / WASM, "--graph-file", graph, "-o", PRUNED / WASM, *flags])
