import re
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from builder import brotli, browsers, runtime, steps, tools
from builder.assets import Assets
from builder.paths import DIST, NODE_MODULES, ROOT, files_in
from builder.steps import BuildError
from solver import api
from solver.ops import public_ops


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in files_in(folder)}


def test_a_build_elsewhere_gives_the_same_bytes_and_then_does_nothing(tmp_path):
    for name in ("builder", "solver", "web"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("build.py", "LICENSE", "package.json", "package-lock.json"):
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(NODE_MODULES / "pyodide", tmp_path / "node_modules/pyodide")
    stamp = steps.stamp_of("Installing npm packages")
    copied_stamp = tmp_path / stamp.relative_to(ROOT)
    copied_stamp.parent.mkdir(parents=True)
    shutil.copy(stamp, copied_stamp)
    shutil.copytree(brotli.STORE, tmp_path / brotli.STORE.relative_to(ROOT))

    def build():
        output = subprocess.check_output([sys.executable, "build.py", "build"], cwd=tmp_path)
        return [line for line in output.decode().splitlines() if "unchanged" not in line]

    assert build()[0].startswith("Compiling")
    assert contents(tmp_path / "dist") == contents(DIST)
    assert build() == []
    (tmp_path / "web/style/base.css").write_text("body { color: red }")
    assert [line.split()[0] for line in build()] == ["Assembling", "Compressing"]


def test_python_ships_as_bytecode_without_the_word_list():
    names = [n for z in runtime.BYTECODE.glob("*.zip") for n in ZipFile(z).namelist()]
    assert {"solver/api.pyc", "json/decoder.pyc", "encodings/cp1252.pyc"} <= set(names)
    assert {name.rpartition(".")[2] for name in names} == {"pyc", "json"}
    assert not any(name.startswith(("argparse", "email", "unittest")) for name in names)


def test_the_brotli_copies_unpack_to_their_files():
    copies = sorted(DIST.rglob("*.br"))
    assert {".wasm", ".js", ".html", ".css"} <= {copy.with_suffix("").suffix for copy in copies}
    script = """for (const name of process.argv.slice(1)) {
        const unpacked = zlib.brotliDecompressSync(fs.readFileSync(name));
        if (!unpacked.equals(fs.readFileSync(name.slice(0, -3)))) console.log(name);
    }"""
    assert steps.quietly(["node", "--eval", script, *copies]) == ""


def test_the_widgets_declarations_accept_good_use_and_refuse_bad(tmp_path):
    shutil.copy(DIST / "embed.d.ts", tmp_path)
    (tmp_path / "use.ts").write_text(
        """import type { Word } from "./embed.js";
        const widget = document.createElement("rackwise-solver");
        export const rows: Word[] = (await widget.request("words", { q: "a", limit: 1 })).results;
        widget.addEventListener("rackwise-results", (event) => event.detail.total.toFixed());
        // @ts-expect-error
        widget.request("sing", { q: "a" });
        // @ts-expect-error
        widget.request("words", { q: "a", limit: "1" });"""
    )
    flags = ["--ignoreConfig", "--noEmit", "--strict", "--target", "es2022", "--module", "esnext"]
    assert steps.quietly([tools.npm_program("tsc"), *flags, tmp_path / "use.ts"]) == ""
    declared = set(re.findall(r"^  (\w+)\??: ", (DIST / "embed.d.ts").read_text(), re.MULTILINE))
    for name, op in public_ops().items():
        assert {name, *op.options, *api.answer({"op": name, **op.example})} <= declared


def test_the_notices_ship():
    notices = "".join(path.read_text(encoding="utf-8") for path in DIST.rglob("*NOTICE*.txt"))
    for credit in ("Mozilla Public License", "Kevin Atkinson", "Robyn Speer", "Zeke Sikelianos"):
        assert credit in notices


def test_a_change_renames_the_file_and_those_that_import_it(tmp_path):
    def names(leaf):
        (tmp_path / "main.js").write_text('import "./leaf.js";\nimport "./other.js";\n')
        (tmp_path / "other.js").write_text("let other;\n")
        (tmp_path / "leaf.js").write_text(leaf)
        assets = Assets()
        assets.source(tmp_path / "main.js")
        return set(assets.files)

    changed = names("let a;\n") - names("let b;\n")
    assert sorted(name.split(".")[0] for name in changed) == ["assets/leaf", "assets/main"]


def test_a_step_that_fails_runs_again(tmp_path, monkeypatch):
    monkeypatch.setattr(steps, "CACHE", tmp_path)
    runs = []

    def fail():
        raise BuildError("cut off")

    steps.step("Step", ["a"], tmp_path, lambda: runs.append("first"))
    with pytest.raises(BuildError):
        steps.step("Step", ["b"], tmp_path, fail)
    steps.step("Step", ["a"], tmp_path, lambda: runs.append("again"))
    assert runs == ["first", "again"]


def test_without_node_the_build_says_what_to_install(tmp_path):
    done = subprocess.run(
        [sys.executable, ROOT / "build.py", "build"], env={"PATH": ""}, capture_output=True
    )
    assert done.returncode == 1
    assert b"Install Node.js 20" in done.stderr


def test_without_chromium_the_tests_fail_with_the_command_to_run(tmp_path, monkeypatch):
    def no_download(command, env=None):
        if "install" in command:
            raise BuildError("no network")
        return str(tmp_path / "absent")

    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv(browsers.SETTING, raising=False)
    monkeypatch.setattr(browsers, "quietly", no_download)
    with pytest.raises(BuildError, match="playwright install --with-deps chromium"):
        browsers.chromium(sys.executable)
    monkeypatch.setenv(browsers.SETTING, "absent")
    with pytest.raises(BuildError, match="not a program"):
        browsers.chromium(sys.executable)
