import pytest

from builder import languages


@pytest.fixture(scope="session", autouse=True)
def _made():
    outdated = languages.outdated(languages.IDS)
    assert not outdated, f"`python build.py test` makes the lists {', '.join(outdated)} first."
