import pytest

from solver.data.installed import SETTING


@pytest.fixture(autouse=True)
def _no_installed_lists(monkeypatch, tmp_path):
    """CPython is compared with a Pyodide that is given the package's own data and no more."""
    monkeypatch.setenv(SETTING, str(tmp_path / "no lists"))
