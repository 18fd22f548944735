"""Tests see the languages that this checkout has built, and none that the user has installed."""

import os

from builder.paths import LANGUAGES
from solver.data.installed import SETTING

os.environ[SETTING] = str(LANGUAGES)
