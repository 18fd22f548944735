"""Stands in for `pyodide.webloop`."""


def _initialize_event_loop() -> None:
    """There is none."""
