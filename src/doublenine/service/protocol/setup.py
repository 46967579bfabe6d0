"""What every subject needs to set a game up."""

from pydantic import Field

from doublenine.service.protocol.base import TITLE_LENGTH, OptionValue, Received

DEFAULT_BOT = "medium"


class HouseRules(Received):
    """A game and the options that differ from its own."""

    name: str = Field(default="", max_length=TITLE_LENGTH)
    game: str = Field(default="block", max_length=40)
    options: dict[str, OptionValue] = Field(default={}, max_length=64)
