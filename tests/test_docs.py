"""The examples in the README and the docs run, and their links lead somewhere."""

import doctest
import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

import doublenine
from doublenine.rules.games import GAMES
from doublenine.rules.options import OPTIONS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"^```(python|pycon)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.fixture
def namespace(tmp_path, monkeypatch):
    """A module for a page's examples, in a folder of its own; games that they add are dropped."""
    module, games = ModuleType("example"), set(GAMES)
    monkeypatch.setitem(sys.modules, "example", module)
    monkeypatch.chdir(tmp_path)
    yield vars(module)
    for name in set(GAMES) - games:
        del GAMES[name]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if EXAMPLE.search(text_of(page))], ids=lambda page: page.name
)
def test_the_examples_run(page, namespace):
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for kind, source in EXAMPLE.findall(text_of(page)):
        if kind == "python":
            exec(compile(source, page.name, "exec"), namespace)
        else:
            example = doctest.DocTestParser().get_doctest(source, {}, page.name, None, 0)
            example.globs = namespace
            assert runner.run(example, clear_globs=False).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    links = re.findall(r'\]\(([^)#:]+)(?:#[^)]*)?\)|src="([^":]+)"', text_of(page))
    assert [path for path in map("".join, links) if not (page.parent / path).exists()] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in text_of(PAGES[0])] == []


def test_every_public_name_game_and_option_is_documented():
    library, rules = (text_of(ROOT / "docs" / name) for name in ("library.md", "rules.md"))
    assert [name for name in doublenine.__all__ if f"`{name}`" not in library] == []
    assert [name for name in (*GAMES, *OPTIONS) if f"`{name}`" not in rules] == []
