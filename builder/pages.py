"""The site's HTML: the pages of web/, with their parts put in and their assets named."""

import json
import re
from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any

from builder.assets import Assets

_INCLUDE = re.compile(r"<!-- include (\S+) -->")
_SLOT = re.compile(r"<!-- slot (\w+) -->")
_MODULE = re.compile(r'<script type="module" src="([^"]+)"')
_PRELOAD = '<link rel="modulepreload" href="{}" fetchpriority="low">'
"""Low, so that the worker's scripts, which lead to the large downloads, do not queue behind."""
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


def page(path: Path, assets: Assets, site: Mapping[str, Any], slots: Mapping[str, str]) -> bytes:
    """A page. Its scripts read `site`, and `slots` are HTML for the places so named."""
    described = json.dumps(site, separators=(",", ":")).replace("<", "\\u003c")
    scripts = _MODULE.findall(path.read_text(encoding="utf-8"))
    modules = dict.fromkeys(url for name in scripts for url in assets.imports(path.parent / name))
    filled = {
        **slots,
        "site": f'<script type="application/json" id="site">{described}</script>',
        "preloads": "\n".join(map(_PRELOAD.format, modules)),
    }
    html = _SLOT.sub(lambda slot: filled[slot[1]], _expanded(path, assets))
    lines = map(str.strip, _COMMENT.sub("", html).splitlines())
    return "".join(f"{line}\n" for line in lines if line).encode()


def options(labels: Mapping[str, str]) -> str:
    """The options of a <select>."""
    return "\n".join(
        f'<option value="{escape(value)}">{escape(label)}</option>'
        for value, label in labels.items()
    )


def _expanded(path: Path, assets: Assets) -> str:
    html = assets.link(path.read_text(encoding="utf-8"), path.parent)
    return _INCLUDE.sub(lambda part: _expanded(path.parent / part[1], assets), html)
