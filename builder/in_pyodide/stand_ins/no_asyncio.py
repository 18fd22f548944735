"""Stands in for `asyncio`, which Pyodide's core imports for the day a promise is awaited."""


def get_event_loop() -> None:
    raise RuntimeError("This build of Pyodide has no event loop.")
