"""What a set-up form is built from: the games, their options, and a check of house rules."""

from typing import Literal

from pydantic import Field

from doublenine.service.protocol.base import OptionValue, Problem, Received, Sent
from doublenine.service.protocol.setup import HouseRules


class Choice(Sent):
    value: OptionValue
    label: str
    help: str


class OptionInfo(Sent):
    """One question of the set-up form."""

    key: str
    label: str
    help: str
    kind: Literal["choice", "number", "numbers", "flag"]
    """`numbers` is a text with several, such as "100 75 50 25"."""
    default: OptionValue
    """This game's value. Null: none, or it follows from the set and the number of players."""
    choices: list[Choice]
    minimum: int | None
    maximum: int | None
    example: OptionValue
    """A value that tables use, to show where nothing is typed."""


class GameInfo(Sent):
    id: str
    name: str
    summary: str
    players: list[int]
    """The table sizes that need no house rule."""
    most_players: int
    """With house rules, such as a hand size."""
    default_players: int
    options: list[OptionInfo]
    """Those that the game accepts, in the order to ask them."""
    asked_first: list[str]
    """The keys of those to ask in the open."""


class BotInfo(Sent):
    id: str
    name: str
    help: str


class NamedRules(Sent):
    """A well-known set of house rules. `rules.name` is its title."""

    id: str
    summary: str
    rules: HouseRules


class Catalogue(Sent):
    games: list[GameInfo]
    bots: list[BotInfo]
    """Weakest first."""
    default_bot: str
    house_rules: list[NamedRules]


class RulesQuestion(Received):
    rules: HouseRules
    players: int = Field(ge=0, le=1000)


class RulesVerdict(Sent):
    problem: Problem | None
    """Why these rules cannot work with that many players."""
    values: dict[str, OptionValue]
    """Every option as it would be played, such as the hand size. Empty if there is a problem."""
