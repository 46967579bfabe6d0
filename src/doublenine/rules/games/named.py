"""Sets of house rules that have a name of their own."""

from collections.abc import Mapping
from typing import NamedTuple

from doublenine.messages import LANGUAGES, Message
from doublenine.rules.games import letters
from doublenine.rules.options import Value


class Named(NamedTuple):
    name: str
    game: str
    options: Mapping[str, Value]

    @property
    def title(self) -> Message:
        return Message(f"named.{self.name}.title")

    @property
    def summary(self) -> Message:
        return Message(f"named.{self.name}.summary")


NAMED = {
    named.name: named
    for named in (
        Named("cuban-with-bonuses", "cuban", {"opening_bonus": 20, "capicu_doubles": True}),
        Named(
            "dominican",
            "latin",
            {
                "target": 200,
                "scoring": "all",
                "blocked": "blocker",
                "tie": "blocker",
                "capicu": 25,
                "opening_bonus": 25,
                "opening_bonus_mixed": 50,
                "pass_bonus": 25,
            },
        ),
        Named(
            "puerto-rican-500",
            "latin",
            {
                "target": 500,
                "scoring": "all",
                "capicu": 100,
                "chuchazo": 100,
                "round_bonuses": "100-75-50-25",
            },
        ),
    )
}


def named_like(name: str) -> Named | None:
    """The set that a user means, by its name or its title in any language."""
    for named in NAMED.values():
        if letters(name) in map(letters, (named.name, *map(named.title.render, LANGUAGES))):
            return named
    return None
