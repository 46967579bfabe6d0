"""What a club's log holds."""

import hashlib
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from doublenine.clubs.draw import Side
from doublenine.service.clubs.commands import (
    ConfigureClub,
    EditPlayer,
    EndNight,
    EnterResult,
    MarkAttendance,
    OpenNight,
    TableResult,
    TakeBackRound,
)
from doublenine.service.errors import Refused
from doublenine.service.protocol.base import Received

FORMAT = 1


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


class Locked(Received):
    type: Literal["locked"] = "locked"
    digest: str
    """Of the organiser's secret, which is stored nowhere."""


class Drawn(Received):
    type: Literal["drawn"] = "drawn"
    night: int
    round: str
    tables: tuple[tuple[Side, Side], ...]
    out: tuple[Side, ...]
    bracket: tuple[Side, ...]
    key: str
    """Random. The tables' links follow from it, so no reader is ever sent it."""


class Swapped(Received):
    type: Literal["swapped"] = "swapped"
    round: str
    one: Side
    other: Side
    renewed: tuple[str, ...] = ()
    """The tables that get new rooms, since a room's tickets belong to its people."""


class ClockSet(Received):
    type: Literal["clock"] = "clock"
    round: str
    ends_at: float | None


class TimeCalled(Received):
    type: Literal["time"] = "time"
    round: str


class Reported(Received):
    """What a table's sheet or room says. Null: it is not finished after all."""

    type: Literal["reported"] = "reported"
    table: str
    result: TableResult | None


Event = (
    Locked
    | ConfigureClub
    | EditPlayer
    | OpenNight
    | EndNight
    | MarkAttendance
    | Drawn
    | TakeBackRound
    | EnterResult
    | Swapped
    | ClockSet
    | TimeCalled
    | Reported
)
_READER: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="type")])


def stored(event: Event, command: str = "") -> dict[str, Any]:
    return {"format": FORMAT, "command": command, "event": event.model_dump(mode="json")}


def event_in(data: dict[str, Any]) -> Event:
    if data["format"] > FORMAT:
        raise Refused("clubs.newer")
    return _READER.validate_python(data["event"])
