"""Stands in for `pyodide.webloop`."""

from importlib import import_module

# A snapshot is refused unless Python holds the JavaScript objects that it usually would, in order.
_held = import_module("pyodide_js._api").scheduleCallback


def _initialize_event_loop() -> None:
    """There is none."""
