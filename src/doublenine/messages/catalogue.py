"""The catalogues: a folder for each language, with a TOML file for each topic."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

LANGUAGES = ("en", "nb", "es")


@cache
def catalogue(language: str) -> Mapping[str, str]:
    """Every template of a language, by its dotted code."""
    # Imported here because most programs that use the library never word a message.
    from importlib.resources import files

    if language not in LANGUAGES:
        raise ValueError(f"no catalogue for {language!r}; there are {', '.join(LANGUAGES)}")
    templates: dict[str, str] = {}
    for topic in (files("doublenine.messages") / language).iterdir():
        if topic.name.endswith(".toml"):
            templates.update(templates_in(topic))
    return templates


def templates_in(topic: "Traversable") -> dict[str, str]:
    """The templates of one topic's file."""
    return dict(_flatten(tomllib.loads(topic.read_text(encoding="utf-8"))))


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
