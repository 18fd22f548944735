"""The site's HTML: web/index.html, with its parts put in and its assets named."""

import json
import re
from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any

from builder.assets import Assets
from builder.paths import WEB

_INCLUDE = re.compile(r"<!-- include (\S+) -->")
_SLOT = re.compile(r"<!-- slot (\w+) -->")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


def page(assets: Assets, site: Mapping[str, Any], slots: Mapping[str, str]) -> bytes:
    """The page. Its scripts read `site`, and `slots` are HTML for the places so named."""
    described = json.dumps(site, separators=(",", ":")).replace("<", "\\u003c")
    modules = assets.imports(WEB / "main.js")
    filled = {
        **slots,
        "site": f'<script type="application/json" id="site">{described}</script>',
        "preloads": "\n".join(f'<link rel="modulepreload" href="{url}">' for url in modules),
    }
    html = _SLOT.sub(lambda slot: filled[slot[1]], _expanded(WEB / "index.html", assets))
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
