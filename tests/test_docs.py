"""The examples in the README and docs/ are run as written, and their links must lead somewhere."""

import doctest
import re
import shlex

import pytest

from builder.paths import ROOT
from solver import cli

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    fence = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [
        pytest.param(block, id=f"{page.name}-{n}")
        for page in PAGES
        for n, block in enumerate(fence.findall(page.read_text(encoding="utf-8")))
    ]


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_examples(block):
    examples = doctest.DocTestParser().get_doctest(block, {}, "example", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(
        examples
    )
    assert attempted > 0
    assert failed == 0


@pytest.mark.parametrize("block", blocks("console"))
def test_command_examples(block, capsys):
    examples = re.findall(r"^\$ rackwise (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE)
    assert len(examples) == block.count("$ ")
    for arguments, output in examples:
        cli.main(shlex.split(arguments))
        printed = capsys.readouterr()
        assert (printed.out + printed.err).split() == output.split()


def test_the_readme_has_both_kinds_of_example():
    for language in ("pycon", "console"):
        assert any(block.id.startswith("README") for block in blocks(language))


def test_links():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert [link for link in links if not link.exists()] == []
    assert set(PAGES[1:]) <= {link.resolve() for link in links}
