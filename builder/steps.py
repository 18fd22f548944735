"""Running a step of the build: say so, show that it is alive, and skip it if nothing changed."""

import hashlib
import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from builder.paths import CACHE, ROOT, files_in

Command = Sequence[str | Path]


class BuildError(Exception):
    """A failure whose message says what to do about it."""


@contextmanager
def progress(title: str) -> Iterator[None]:
    """Print a title, a dot every two seconds, and the time taken."""
    started, finished = time.monotonic(), threading.Event()

    def tick() -> None:
        while not finished.wait(2):
            print(".", end="", flush=True)

    print(f"{title} ", end="", flush=True)
    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    outcome = "failed"
    try:
        yield
        outcome = "done"
    finally:
        finished.set()
        ticker.join()
        print(f"... {outcome} ({time.monotonic() - started:.1f} s)", flush=True)


def step(title: str, inputs: Iterable[Path | str], output: Path, make: Callable[[], None]) -> None:
    """Call `make`, unless it has made `output` from the same inputs: files, folders or text."""
    stamp, wanted = stamp_of(title), fingerprint(inputs)
    if output.exists() and stamp.exists() and stamp.read_text() == wanted:
        print(f"{title} ... unchanged", flush=True)
        return
    stamp.unlink(missing_ok=True)  # A step that is cut off must not look finished.
    with progress(title):
        make()
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.write_text(wanted)


def stamp_of(title: str) -> Path:
    """The file that says what a step was last made from."""
    return CACHE / "stamps" / "-".join(re.findall(r"\w+", title.lower()))


def fingerprint(inputs: Iterable[Path | str]) -> str:
    """A digest that changes with any input's name or content."""
    digest = hashlib.sha256()
    for item in inputs:
        if isinstance(item, str):
            digest.update(f"{item}\0".encode())
            continue
        for path in files_in(item) if item.is_dir() else [item]:
            digest.update(f"{path.relative_to(item.parent).as_posix()}\0".encode())
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def quietly(command: Command, env: Mapping[str, str] | None = None, given: str = "") -> str:
    """Run a command in the checkout, on this input. Its output is shown only if it fails."""
    done = subprocess.run(
        command,
        cwd=ROOT,
        env={**os.environ, **(env or {})},
        input=given,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        shown = " ".join(map(str, command))
        raise BuildError(f"This command failed: {shown}\n{done.stdout}{done.stderr}".rstrip())
    return done.stdout


def aloud(command: Command, env: Mapping[str, str] | None = None) -> int:
    """Run a command in the checkout with its output showing, and give its exit status."""
    sys.stdout.flush()
    return subprocess.run(command, cwd=ROOT, env={**os.environ, **(env or {})}).returncode
