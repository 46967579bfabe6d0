"""Opening a room and taking a seat in it."""

from typing import Annotated, Literal

from pydantic import Field

from doublenine.service.protocol.base import (
    MOST_SEATS,
    Name,
    Received,
    SeatNumber,
    Sent,
)
from doublenine.service.protocol.setup import HouseRules

Pace = Literal["slow", "normal", "fast", "instant"]


class Settings(Received):
    """How a room is run, as opposed to the rules of its game."""

    club: bool = False
    """Hide memory aids: who passed on what, the older moves, hints and the tracker."""
    hints: bool = False
    """Allow hints although several people play."""
    timer: int | None = Field(default=None, ge=1, le=3600)
    """Seconds for a turn, after which a move is made for the player."""
    pace: Pace = "normal"
    """How long bots and forced passes take."""


class SeatPlan(Received):
    kind: Literal["here", "friend", "bot", "keep"]
    """A person at this device, a seat left open, a bot, or (in `configure`) a present seat."""
    name: Name = ""
    """Left empty, a name is made up."""
    bot: str | None = Field(default=None, max_length=40)
    """An id from the catalogue; by default its `default_bot`."""
    seat: SeatNumber | None = None
    """With `keep`: the seat whose occupant moves here."""
    exempt: bool = False
    """Free from the turn timer. With `keep`, left out means as it was."""


class NewRoom(Received):
    """`{}` is a match of Block against the computer."""

    rules: HouseRules = HouseRules()
    seats: list[SeatPlan] = Field(
        default=[SeatPlan(kind="here"), SeatPlan(kind="bot")], max_length=MOST_SEATS
    )
    settings: Settings = Settings()
    seed: int | None = Field(default=None, ge=0, lt=2**53)
    """Deal the first round from this, as for a lesson. Only with no open seats."""


Key = Annotated[str, Field(pattern=r"^[0-9a-f]{32,64}$")]


class Join(Received):
    name: Name = ""
    seat: SeatNumber | None = None
    """By default the first open one."""
    key: Key
    """Random and secret. A request that repeats one gets the same seat and token again."""
    confirms: bool = False
    """A person, whose word on pairs and rematches is waited for. A program counts as agreeing."""
    bot: bool = False
    """Show the seat as a bot's."""


class Claim(Received):
    """Ask for a person's seat, having lost its token. The host or its holder must `admit` you."""

    seat: SeatNumber
    key: Key
    """As for `Join`."""


class Ticket(Sent):
    room: str
    token: str
    """Keep it: it is the only way back to the seats."""
    seats: list[int]


class FoundRoom(Sent):
    room: str
