"""The installable package."""

import shutil
import sys
from pathlib import Path

from builder.paths import ROOT
from builder.steps import progress, quietly
from builder.tools import PIP


def build(folder: Path) -> Path:
    """Make the wheel, alone in this folder. pip does it, because build.py hides PyPA's `build`."""
    shutil.rmtree(folder, ignore_errors=True)
    with progress("Building the wheel"):
        quietly([sys.executable, *PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT])
    return next(folder.glob("*.whl"))
