"""What is sent about a club. Only `ClubLinks` is kept from its readers."""

import datetime
from typing import Literal

from doublenine.clubs.regulations import Regulations
from doublenine.clubs.standings import Criterion
from doublenine.service.clubs.commands import Format
from doublenine.service.clubs.night import Notice
from doublenine.service.protocol.base import Sent
from doublenine.service.protocol.setup import HouseRules

Ids = tuple[str, ...]
TableStatus = Literal["playing", "received", "overruled", "night_over", "void"]


class ClubPlayer(Sent):
    id: str
    name: str
    retired: bool


class ClubRecord(Sent):
    played: int
    wins: int
    """With the byes, which are not among those `played`."""
    byes: int
    ties: int
    losses: int
    points_for: int
    points_against: int


class ClubStanding(ClubRecord):
    place: int
    side: Ids
    figures: tuple[float, ...]
    """One for each criterion of the `ranking`."""
    tie_break: float
    """The last of them."""
    too_few: bool
    """It has too few games to be ranked by an average, and comes after those with enough."""


class ClubResult(Sent):
    totals: tuple[int, ...]
    winner: int | None
    walkover: bool
    absent: tuple[int, ...]


class ClubTable(Sent):
    id: str
    sides: tuple[Ids, ...]
    result: ClubResult | None
    """The one that counts."""
    entered: bool
    """By the organiser."""
    reported: ClubResult | None
    """By the table's own sheet or room."""
    notice: Notice | None
    """For the organiser, until a result is entered or a late one is accepted."""


class ClubRound(Sent):
    id: str
    tables: list[ClubTable]
    out: tuple[Ids, ...]
    byes: bool
    """Whether those who are `out` get a win."""
    knockout: bool
    ends_at: float | None
    time_called: bool
    stale: bool
    """In a knockout: it was drawn before a correction that knocks somebody in it out.

    Until it is taken back, swapped or accepted, there is no next draw and no champion.
    """


class ClubDate(Sent):
    number: int
    date: datetime.date
    season: str
    format: Format
    ended: bool
    notices: int
    """How many of its tables have a `notice`."""


class ClubNight(ClubDate):
    rules: HouseRules
    regulations: Regulations
    online: bool
    entrant_size: int
    table_size: int
    lowest_wins: bool
    here: list[Ids]
    rounds: list[ClubRound]
    ranking: tuple[Criterion, ...]
    standings: list[ClubStanding]
    champion: Ids | None


class ClubState(Sent):
    id: str
    version: int
    """It grows with every change."""
    now: float
    """By the clock that `ends_at` goes by."""
    organiser: bool
    """Whether the caller's token is the organiser's."""
    name: str
    rules: HouseRules
    partners: bool
    table_sizes: list[int]
    """The numbers of sides that the rules allow at a table."""
    regulations: Regulations
    tie_break: Criterion
    """The last of the regulations' `ranking`."""
    players: list[ClubPlayer]
    pairs: list[Ids]
    seasons: list[str]
    nights: list[ClubDate]
    """The latest 60. A season lists all of its own."""
    night: ClubNight | None


class ClubNews(Sent):
    type: Literal["news"] = "news"
    version: int


class ClubRating(Sent):
    value: int
    deviation: int
    games: int
    provisional: bool


class ClubSeason(Sent):
    season: str
    nights: list[ClubDate]
    ranking: tuple[Criterion, ...]
    standings: list[ClubStanding]
    pairs: list[ClubStanding]
    """From the nights with fixed pairs."""
    ratings: dict[str, ClubRating]
    """From every season's games."""


class ClubCareer(Sent):
    record: ClubRecord
    rating: ClubRating | None
    partners: dict[str, ClubRecord]
    opponents: dict[str, ClubRecord]


class ClubTableStatus(Sent):
    """What a table's own page says of its game."""

    status: TableStatus
    """`void`: the draw was taken back, or the seats were swapped and have a new room."""
    ends_at: float | None
    now: float


class ClubLinks(Sent):
    tables: list[list[str]]
    """For each table, the path of its sheet; or, online, a path for each seat in order of play."""
