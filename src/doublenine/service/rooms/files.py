"""Records into rooms and out of them. These take long, so they are made to run in the pool."""

from collections.abc import Sequence
from typing import NamedTuple

from doublenine import Match, records
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.rooms.past import PastMatch


class Resumed(NamedTuple):
    """What a room needs of a match that is to go on in it."""

    house: HouseRules
    names: Sequence[str]
    bots: Sequence[str | None]
    rounds: int
    record: str


def resumed(match: Match, bots: Sequence[str | None]) -> Resumed:
    house = HouseRules(game=match.rules.game, options=match.rules.changes)
    bots = bots or [None] * len(match.players)
    return Resumed(house, match.players, bots, len(match.rounds), records.dumps(match))


def uploaded(file: bytes) -> Resumed:
    record = records.loads(file)
    return resumed(record.resumed(), record.bots)


def record_of(past: PastMatch, lang: str) -> str:
    bots = [None if seat.member else seat.bot for seat in past.seats]
    return records.dumps(past.match(lang), bots, finished_only=True)
