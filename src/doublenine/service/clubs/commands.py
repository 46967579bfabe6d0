"""What an organiser can ask for. Those that need no deciding are stored as they came."""

import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from doublenine.clubs.draw import MOST_PLAYERS, ClubError
from doublenine.clubs.standings import TieBreak
from doublenine.rules.errors import quoted
from doublenine.service.protocol.base import Received, printable
from doublenine.service.protocol.setup import HouseRules

NAME_LENGTH = 60
MOST_POINTS = 1_000_000


def _tidy(name: str) -> str:
    if not (name := printable(name)):
        raise ClubError("clubs.no_name")
    if len(name) > NAME_LENGTH:
        raise ClubError("clubs.name_too_long", name=quoted(name), limit=NAME_LENGTH)
    return name


Name = Annotated[str, AfterValidator(_tidy)]
Id = Annotated[str, Field(pattern=r"^[0-9A-Za-z_-]{1,40}$")]
Secret = Annotated[str, Field(pattern=r"^[0-9a-f]{32,64}$")]
"""Random, and made by the client, so that a lost answer loses nobody their club."""
Number = Annotated[int, Field(ge=0, le=10_000)]
Entrant = Annotated[
    tuple[Id, ...], Field(min_length=1, max_length=2), AfterValidator(lambda ids: (*sorted(ids),))
]
Total = Annotated[int, Field(ge=-MOST_POINTS, le=MOST_POINTS)]
Format = Literal["rotating", "round_robin", "swiss", "knockout"]


class NewClub(Received):
    name: Name
    secret: Secret
    rules: HouseRules = HouseRules(game="cuban")
    tie_break: TieBreak = "points_for"


class ConfigureClub(Received):
    """Nights that have begun keep their rules."""

    type: Literal["configure"] = "configure"
    name: Name
    rules: HouseRules
    tie_break: TieBreak


class ReplaceSecret(Received):
    type: Literal["secret"]
    secret: Secret


class AddPlayers(Received):
    """A name that is on the roster, whatever its case and accents, is that player."""

    type: Literal["add"]
    names: list[Name] = Field(max_length=MOST_PLAYERS)


class EditPlayer(Received):
    type: Literal["player"] = "player"
    player: Id
    name: Name
    retired: bool = False
    """Off the list of those who may come. Their results stay."""


class OpenNight(Received):
    """It ends the night before. Until its first draw, it can be opened again another way."""

    type: Literal["open"] = "open"
    night: Number
    """From 0: the next one."""
    date: datetime.date
    season: Name
    format: Format = "rotating"
    online: bool = False
    """Each table is a room with reserved seats, and not a score sheet."""


class EndNight(Received):
    """From then on its tables' links change nothing here."""

    type: Literal["end"] = "end"
    night: Number
    ended: bool = True


class MarkAttendance(Received):
    type: Literal["attend"] = "attend"
    night: Number
    entrants: list[Entrant] = Field(max_length=MOST_PLAYERS)
    """Players one by one; or, where pairs are fixed, two by two."""
    here: bool = True


class DrawRound(Received):
    type: Literal["draw"]
    night: Number
    number: Number
    """From 0. A round that is already drawn stays as it is."""


class TakeBackRound(Received):
    type: Literal["undraw"] = "undraw"
    round: Id
    sure: bool = False
    """Even if it has results."""


class TableResult(Received):
    totals: tuple[Total, Total] = (0, 0)
    winner: Literal[0, 1] | None = None
    """Needed only for a walkover, or to settle a tie."""
    walkover: bool = False


class EnterResult(Received):
    """It stands above whatever the table reports, until null takes it away."""

    type: Literal["result"] = "result"
    table: Id
    result: TableResult | None


class SwapSeats(Received):
    """Results stay with the tables. One of the two may be here without being in the round."""

    type: Literal["swap"]
    round: Id
    one: Entrant
    other: Entrant


class SetClock(Received):
    type: Literal["clock"]
    round: Id
    seconds: int | None = Field(ge=0, le=86_400)
    """From now. Each game then ends after the round in play. Null stops the clock."""


Order = (
    ConfigureClub
    | ReplaceSecret
    | AddPlayers
    | EditPlayer
    | OpenNight
    | EndNight
    | MarkAttendance
    | DrawRound
    | TakeBackRound
    | EnterResult
    | SwapSeats
    | SetClock
)


class ClubCommand(Received):
    id: Id
    """Unique. A command that arrives twice counts once."""
    do: Annotated[Order, Field(discriminator="type")]
