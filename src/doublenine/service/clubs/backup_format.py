"""A club as a file: all that was played, and no secret or link."""

from typing import Annotated, Literal

from pydantic import Field

from doublenine.clubs.draw import LARGEST_TABLE, MOST_PLAYERS
from doublenine.clubs.regulations import Regulations
from doublenine.clubs.roster import MOST_MEMBERS
from doublenine.service.clubs.commands import EditPlayer, Id, Name, OpenNight, Pair, TableResult
from doublenine.service.protocol.base import Received
from doublenine.service.protocol.setup import HouseRules

MOST_ROUNDS = 100

Side = Annotated[tuple[Id, ...], Field(max_length=2)]
Sides = Annotated[tuple[Side, ...], Field(max_length=2 * MOST_PLAYERS)]


class TableBackup(Received):
    sides: tuple[Side, ...] = Field(min_length=2, max_length=LARGEST_TABLE)
    result: TableResult | None = None


class RoundBackup(Received):
    tables: list[TableBackup] = Field(max_length=MOST_PLAYERS)
    out: Sides = ()
    bracket: Sides = ()
    accepted: Sides = ()


class NightBackup(Received):
    opened: OpenNight
    rules: HouseRules
    regulations: Regulations
    here: Sides
    rounds: list[RoundBackup] = Field(max_length=MOST_ROUNDS)
    ended: bool


class ClubBackup(Received):
    format: Literal["doublenine-club"]
    version: Literal[1]
    name: Name
    rules: HouseRules
    regulations: Regulations
    players: list[EditPlayer] = Field(max_length=MOST_MEMBERS)
    pairs: list[Pair] = Field(max_length=MOST_MEMBERS)
    nights: list[NightBackup]
