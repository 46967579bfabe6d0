"""What a club's log holds."""

import hashlib
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from doublenine.clubs.draw import Side, Table
from doublenine.service.clubs import commands as do
from doublenine.service.clubs.backup_format import NightBackup
from doublenine.service.errors import Refused
from doublenine.service.protocol.base import Received

FORMAT = 2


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
    tables: tuple[Table, ...]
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
    result: do.TableResult | None
    in_doubt: bool = False
    """The sheet has a question open."""
    late: bool = False
    """It rests on lines that reached the sheet after time was called."""


class Restored(Received):
    """A whole night from a backup."""

    type: Literal["restored"] = "restored"
    night: NightBackup
    key: str
    """As in `Drawn`, for all its rounds."""


Event = (
    Locked
    | do.ConfigureClub
    | do.EditPlayer
    | do.DeletePlayer
    | do.MergePlayers
    | do.KeepPairs
    | do.OpenNight
    | do.EditNight
    | do.DeleteNight
    | do.RenameSeason
    | do.EndNight
    | do.MarkAttendance
    | Drawn
    | do.TakeBackRound
    | do.EnterResult
    | Swapped
    | do.SeatLatecomer
    | do.Accept
    | ClockSet
    | TimeCalled
    | Reported
    | Restored
)
_READER: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="type")])


def stored(event: Event, command: str = "") -> dict[str, Any]:
    return {"format": FORMAT, "command": command, "event": event.model_dump(mode="json")}


def event_in(data: dict[str, Any]) -> Event:
    if data["format"] > FORMAT:
        raise Refused("clubs.newer")
    return _READER.validate_python(data["event"])
