"""The events of a room's log. These are stored: add to them, but never change what one means."""

import hashlib
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from doublenine.service.errors import StorageFault
from doublenine.service.protocol.base import OptionValue
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.rooms.protocol.setup import Pace, Settings

Mover = Literal["person", "bot", "timer", "rules"]


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def member_of(token: str | None) -> str | None:
    """Who holds a token. The log has only this, so a copy of the database takes nobody's seat."""
    return digest(token)[:32] if token else None


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Occupant(Stored):
    """A person has a member, a bot has a level, and a bot that stands in for a person has both."""

    name: str = ""
    member: str | None = None
    bot: str | None = None
    exempt: bool = False
    confirms: bool = False
    """Is asked about pairs and rematches. A program is not."""
    remote: bool = False
    """The member is a bot, in another program."""
    joined: str | None = None
    """The digest of the key of the request that took the seat."""

    @property
    def is_open(self) -> bool:
        return self.member is None and self.bot is None

    def but(self, **changes: object) -> "Occupant":
        return self.model_copy(update=changes)


class Opened(Stored):
    type: Literal["opened"] = "opened"
    format: Literal[1] = 1
    host: str


class StoredSettings(Stored):
    club: bool = False
    hints: bool = False
    timer: int | None = None
    pace: Pace = "normal"
    confirm_pairs: bool = False
    """This and `rematch_waits` are always stored as true now. Older logs may lack them."""
    rematch_waits: bool = False


class SettingsChosen(Stored):
    type: Literal["settings"] = "settings"
    settings: StoredSettings

    @classmethod
    def of(cls, asked: Settings) -> "SettingsChosen":
        chosen = StoredSettings(**asked.model_dump(), confirm_pairs=True, rematch_waits=True)
        return cls(settings=chosen)


class TableSet(Stored):
    """New rules or a new seating, which puts the last match away."""

    type: Literal["table"] = "table"
    house: HouseRules
    values: dict[str, OptionValue]
    """Every option, so that a later change of default cannot alter the match."""
    seats: tuple[Occupant, ...]
    by: str | None = None


class Seated(Stored):
    type: Literal["seat"] = "seat"
    seat: int
    occupant: Occupant


class Imported(Stored):
    """The match so far comes from a record."""

    type: Literal["import"] = "import"
    record: str


class Committed(Stored):
    """A round is to be dealt. The secret is here so that any process can deal it."""

    type: Literal["commitment"] = "commitment"
    secret: str


class Contributed(Stored):
    type: Literal["randomness"] = "randomness"
    member: str
    value: str


class Dealt(Stored):
    type: Literal["deal"] = "deal"


class Moved(Stored):
    type: Literal["move"] = "move"
    seat: int
    move: str
    by: Mover


class Undone(Stored):
    type: Literal["undo"] = "undo"
    seat: int
    keep: int
    """How many of the round's moves stand."""


class Hinted(Stored):
    type: Literal["hint"] = "hint"
    seat: int


class Looked(Stored):
    """At a shared device, the seat on turn has been shown its hand. Its timer starts now."""

    type: Literal["look"] = "look"
    seat: int


class Readied(Stored):
    type: Literal["ready"] = "ready"
    member: str
    rules: HouseRules | None = None
    """Proposed for the rematch, which the others must then agree to afresh."""


class Claimed(Stored):
    """A member without a seat asks for one that another holds."""

    type: Literal["claim"] = "claim"
    seat: int
    member: str


class Declined(Stored):
    type: Literal["decline"] = "decline"
    seat: int


class Hosted(Stored):
    """The host has a new token."""

    type: Literal["host"] = "host"
    host: str


class Reserved(Stored):
    """The host is an organiser, who alone may change the table."""

    type: Literal["reserved"] = "reserved"
    club: str | None = None


class TimeCalled(Stored):
    """The match ends with the round in play."""

    type: Literal["time"] = "time"


Event = (
    Opened
    | SettingsChosen
    | TableSet
    | Seated
    | Imported
    | Committed
    | Contributed
    | Dealt
    | Moved
    | Undone
    | Hinted
    | Looked
    | Readied
    | Claimed
    | Declined
    | Hosted
    | Reserved
    | TimeCalled
)
_EVENT: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="type")])


def read_event(data: dict[str, Any]) -> Event:
    try:
        return _EVENT.validate_python(data)
    except ValidationError as error:
        raise StorageFault("newer", f"an event of type {data.get('type')}") from error
