"""Stands in for `pyodide._package_loader`."""

from collections import UserString
from importlib import import_module
from site import getsitepackages

_held = import_module("pyodide_js").loadedPackages  # See no_webloop.py.

# JavaScript calls `__str__` on these, so they must not turn into its own strings.
SITE_PACKAGES = UserString(getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """There are none."""
