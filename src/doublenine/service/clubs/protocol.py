"""What is sent about a club. Only `ClubLinks` is kept from its readers."""

import datetime
from typing import Literal

from doublenine.clubs.standings import TieBreak
from doublenine.service.clubs.commands import Format
from doublenine.service.protocol.base import Sent
from doublenine.service.protocol.setup import HouseRules

Ids = tuple[str, ...]


class ClubPlayer(Sent):
    id: str
    name: str
    retired: bool


class ClubRecord(Sent):
    played: int
    wins: int
    ties: int
    losses: int
    points_for: int
    points_against: int


class ClubStanding(ClubRecord):
    place: int
    side: Ids
    tie_break: float


class ClubResult(Sent):
    totals: tuple[int, int]
    winner: int | None
    walkover: bool


class ClubTable(Sent):
    id: str
    sides: tuple[Ids, Ids]
    result: ClubResult | None
    """The one that counts."""
    entered: bool
    """By the organiser."""
    reported: ClubResult | None
    """By the table's own sheet or room."""


class ClubRound(Sent):
    id: str
    tables: list[ClubTable]
    out: tuple[Ids, ...]
    ends_at: float | None
    time_called: bool
    stale: bool
    """In a knockout: it was drawn before a correction that knocks somebody in it out."""


class ClubDate(Sent):
    number: int
    date: datetime.date
    season: str
    format: Format
    ended: bool


class ClubNight(ClubDate):
    rules: HouseRules
    online: bool
    entrant_size: int
    here: list[Ids]
    rounds: list[ClubRound]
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
    tie_break: TieBreak
    players: list[ClubPlayer]
    nights: list[ClubDate]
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
    standings: list[ClubStanding]
    ratings: dict[str, ClubRating]
    """From every season's games."""


class ClubCareer(Sent):
    record: ClubRecord
    rating: ClubRating | None
    partners: dict[str, ClubRecord]
    opponents: dict[str, ClubRecord]


class ClubLinks(Sent):
    tables: list[list[str]]
    """For each table, the path of its sheet; or, online, a path for each seat in order of play."""


class RosterNames(Sent):
    names: list[str]
