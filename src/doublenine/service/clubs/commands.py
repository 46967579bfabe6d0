"""What an organiser can ask for. Those that need no deciding are stored as they came."""

import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from doublenine.clubs.draw import LARGEST_TABLE, MOST_PLAYERS, ClubError
from doublenine.clubs.full_tables import SMALLEST_SIZE
from doublenine.clubs.regulations import Regulations, Total
from doublenine.clubs.standings import Criterion
from doublenine.rules.errors import quoted
from doublenine.service.protocol.base import Received, printable
from doublenine.service.protocol.setup import HouseRules

NAME_LENGTH = 60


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
Pair = Annotated[tuple[Id, Id], AfterValidator(lambda ids: (*sorted(ids),))]
Seat = Annotated[int, Field(ge=0, lt=LARGEST_TABLE)]
"""A side's place at its table."""
TableSize = Annotated[int, Field(ge=SMALLEST_SIZE, le=LARGEST_TABLE)]
Format = Literal["rotating", "round_robin", "swiss", "knockout", "mixed", "grouped"]
FULL_TABLES = ("mixed", "grouped")


class NewClub(Received):
    name: Name
    secret: Secret
    rules: HouseRules = HouseRules(game="cuban")
    regulations: Regulations | None = None
    tie_break: Criterion | None = None
    """As in `configure`."""


class ConfigureClub(Received):
    """Nights that have begun keep their rules and regulations."""

    type: Literal["configure"] = "configure"
    name: Name
    rules: HouseRules
    regulations: Regulations | None = None
    """Left out, they stay as they are."""
    tie_break: Criterion | None = None
    """Without `regulations`: rank by wins, then the difference, and then this."""


class ReplaceSecret(Received):
    type: Literal["secret"]
    secret: Secret


class AddPlayers(Received):
    """A name that is on the roster, whatever its case and accents, is that player."""

    type: Literal["add"]
    names: list[Name] = Field(default=[], max_length=MOST_PLAYERS)
    pairs: list[tuple[Name, Name]] = Field(default=[], max_length=MOST_PLAYERS)
    """Added like the `names`, and kept as pairs."""


class KeepPairs(Received):
    """Pairs that last from night to night. A player is in one at most, the latest."""

    type: Literal["pairs"] = "pairs"
    pairs: list[Pair] = Field(max_length=MOST_PLAYERS)
    kept: bool = True


class EditPlayer(Received):
    type: Literal["player"] = "player"
    player: Id
    name: Name
    retired: bool = False
    """Off the list of those who may come. Their results stay."""


class DeletePlayer(Received):
    """Only one who has never been drawn."""

    type: Literal["delete_player"] = "delete_player"
    player: Id


class MergePlayers(Received):
    """One person under two names. All that `player` did is then `into`'s, for good."""

    type: Literal["merge_players"] = "merge_players"
    player: Id
    into: Id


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
    table_size: TableSize = 5
    """The most at a table, where the format is `mixed` or `grouped`."""


class EditNight(Received):
    type: Literal["edit_night"] = "edit_night"
    night: Number
    date: datetime.date
    season: Name
    table_size: TableSize
    """For the rounds that are still to be drawn."""


class DeleteNight(Received):
    """Only the latest, and only while it has no rounds."""

    type: Literal["delete_night"] = "delete_night"
    night: Number


class RenameSeason(Received):
    """Given the name of another, the two become one."""

    type: Literal["rename_season"] = "rename_season"
    season: Name
    name: Name


class EndNight(Received):
    """From then on, what its tables report is shown to the organiser and does not count."""

    type: Literal["end"] = "end"
    night: Number
    ended: bool = True


class MarkAttendance(Received):
    type: Literal["attend"] = "attend"
    night: Number
    entrants: list[Entrant] = Field(max_length=MOST_PLAYERS)
    """Players one by one; or, where pairs are fixed, two by two. Two without a pair become one."""
    here: bool = True


class DrawRound(Received):
    type: Literal["draw"]
    night: Number
    number: Number
    """From 0. A round that is already drawn stays as it is."""
    knockout: int | None = Field(default=None, ge=2, le=MOST_PLAYERS)
    """After Swiss or a round robin: begin a knockout between so many from the top."""


class TakeBackRound(Received):
    type: Literal["undraw"] = "undraw"
    round: Id
    sure: bool = False
    """Even if it has results."""


class TableResult(Received):
    totals: tuple[Total, ...] = Field(default=(), max_length=LARGEST_TABLE)
    """One for each side. Left out of a walkover, they are those of the regulations."""
    winner: Seat | None = None
    """Needed only for a walkover, or to settle a tie."""
    walkover: bool = False
    """Nobody came but the winner, or nobody at all if all are `absent`."""
    absent: tuple[Seat, ...] = Field(default=(), max_length=LARGEST_TABLE)
    """Those who did not come, or left before the end."""

    @property
    def missing(self) -> tuple[int, ...]:
        others = (seat for seat in range(len(self.totals)) if seat != self.winner)
        return tuple(others) if self.walkover else self.absent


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


class SeatLatecomer(Received):
    """At a full table whose game has no result yet."""

    type: Literal["seat"] = "seat"
    table: Id
    player: Id


class Accept(Received):
    """Leave as it is a table whose result came late, or a knockout's round that is `stale`."""

    type: Literal["accept"] = "accept"
    id: Id
    """Of the table or the round."""


class SetClock(Received):
    type: Literal["clock"]
    round: Id
    seconds: int | None = Field(ge=0, le=86_400)
    """From now. Each game then ends after the round in play. Null stops the clock."""


Order = (
    ConfigureClub
    | ReplaceSecret
    | AddPlayers
    | KeepPairs
    | EditPlayer
    | DeletePlayer
    | MergePlayers
    | OpenNight
    | EditNight
    | DeleteNight
    | RenameSeason
    | EndNight
    | MarkAttendance
    | DrawRound
    | TakeBackRound
    | EnterResult
    | SwapSeats
    | SeatLatecomer
    | Accept
    | SetClock
)


class ClubCommand(Received):
    id: Id
    """Unique. A command that arrives twice counts once."""
    do: Annotated[Order, Field(discriminator="type")]
