"""Stands in for `importlib.resources`, which would bring in `tempfile`, `shutil` and `random`."""
