"""What a client may ask of a room, over its socket or by POST, and the frames that answer."""

from typing import Annotated, Literal

from pydantic import Field, RootModel

from doublenine.service.protocol.base import (
    MOST_SEATS,
    Language,
    Name,
    Refusal,
    SeatNumber,
)
from doublenine.service.protocol.frames import Ack, Ping, Request
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.rooms.protocol.setup import SeatPlan, Settings
from doublenine.service.rooms.protocol.state import Change, State
from doublenine.service.rooms.protocol.talk import Phrase, Said


class Play(Request):
    type: Literal["move"]
    seat: SeatNumber
    move: str = Field(max_length=40)
    after: int


class Undo(Request):
    """Take back your last move and all since, when nobody else plays."""

    type: Literal["undo"]
    after: int


class NextRound(Request):
    """The next round is dealt when every person has asked, or someone will not wait."""

    type: Literal["next"]
    after: int
    wait: bool = True


class Rematch(Request):
    """Start a match, after another or from a full lobby. Only the host may change the rules."""

    type: Literal["rematch"]
    after: int
    rules: HouseRules | None = None
    wait: bool = True
    """While `room.must_agree`, wait until the others have asked too. Only the host may not."""
    seating: int | None = None
    """The `room.seating` that you agree to."""


class Abandon(Request):
    """Host: give up the match in progress and go back to the lobby."""

    type: Literal["abandon"]
    after: int


class Contribute(Request):
    """Add your own randomness to the deal whose commitment you have seen."""

    type: Literal["randomness"]
    commitment: str = Field(max_length=64)
    value: str = Field(pattern=r"^[0-9a-f]{16,64}$")


class Configure(Request):
    """Host: change the settings at any time, and the rules or the seats between matches."""

    type: Literal["configure"]
    rules: HouseRules | None = None
    seats: list[SeatPlan] | None = Field(default=None, max_length=MOST_SEATS)
    settings: Settings | None = None
    seating: int
    """The `room.seating` that you saw."""


class Swap(Request):
    """Between matches: two seats change places. A guest may move only from a seat of their own."""

    type: Literal["swap"]
    seats: tuple[SeatNumber, SeatNumber]
    seating: int
    """The `room.seating` that you saw."""


class HandOver(Request):
    """Let a bot play your seat or, as host, an absent player's or an open one."""

    type: Literal["hand_over"]
    seat: SeatNumber
    bot: str | None = Field(default=None, max_length=40)


class TakeBack(Request):
    type: Literal["take_back"]
    seat: SeatNumber


class Exempt(Request):
    """Host: free a seat from the turn timer, or put it under it."""

    type: Literal["exempt"]
    seat: SeatNumber
    exempt: bool


class Rename(Request):
    type: Literal["rename"]
    seat: SeatNumber
    name: Name


class Leave(Request):
    """Between matches: open your seat, or as host anyone's, for someone else."""

    type: Literal["leave"]
    seat: SeatNumber


class Admit(Request):
    """Answer one of `room.claims`: for your own seat or, as host, an absent player's."""

    type: Literal["admit"]
    claim: int
    allow: bool = True


class Hello(Request):
    """A socket's first frame. Send it again to change language, or after taking a seat."""

    type: Literal["hello"]
    token: str | None = Field(default=None, max_length=100)
    """Without one, you watch."""
    lang: Language | None = None
    """By default, as for HTTP."""
    brief: bool = False
    """Get a `change` for a move, in place of a whole `state`."""
    talk: bool = False
    """Get a `said` for each phrase of table talk."""
    view: bool = False
    """Get `you.view` on your turn."""


class Say(Request):
    """Table talk. It is not stored, and during a round your partner does not get it."""

    type: Literal["say"]
    seat: SeatNumber
    phrase: Phrase


class Look(Request):
    """With several seats at one device: whose hand this socket gets. Null covers them all."""

    type: Literal["look"]
    seat: SeatNumber | None


AnyCommand = (
    Play
    | Undo
    | NextRound
    | Rematch
    | Abandon
    | Contribute
    | Configure
    | Swap
    | HandOver
    | TakeBack
    | Exempt
    | Rename
    | Leave
    | Admit
)
AnyFrame = AnyCommand | Hello | Look | Ping | Say


class Command(RootModel[Annotated[AnyCommand, Field(discriminator="type")]]):
    """Anything that changes a room."""


class ClientFrame(RootModel[Annotated[AnyFrame, Field(discriminator="type")]]):
    """Anything that a client may send on a room's socket."""


class ServerFrame(
    RootModel[Annotated[State | Change | Said | Ack | Refusal, Field(discriminator="type")]]
):
    """Anything that the server sends on a room's socket."""
