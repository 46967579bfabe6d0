"""What every subject needs to set a game up: house rules and invitations."""

from typing import Annotated, Literal

from pydantic import Field

from doublenine.service.protocol.base import TITLE_LENGTH, OptionValue, Received, Sent

DEFAULT_BOT = "medium"


class HouseRules(Received):
    """A game and the options that differ from its own."""

    name: str = Field(default="", max_length=TITLE_LENGTH)
    game: str = Field(default="block", max_length=40)
    options: dict[str, OptionValue] = Field(default={}, max_length=64)


PagePath = Annotated[str, Field(pattern=r"^/[!-~]*$", max_length=1000)]


class InvitationRequest(Received):
    path: PagePath


class Invitation(Sent):
    url: str | None
    """Null while no other device could open it."""
    qr: str | None
    """The url as a QR code: a `data:` address for an `img`."""
    origin: str | None
    """Where to type a room's code."""
    can_open_wifi: bool
    """Show "Let phones on this Wi-Fi join"."""
    help: list[str]
    """Why there is no url, or what to do if a phone cannot connect."""


class Health(Sent):
    status: Literal["ok"]
    version: str
    rooms_in_memory: int
