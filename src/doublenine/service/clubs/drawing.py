"""A night's next round, by its format."""

import secrets
from collections.abc import Sequence

from doublenine.clubs import fixed
from doublenine.clubs.draw import ClubError, Draw, Side
from doublenine.clubs.ratings import Rating, ratings
from doublenine.clubs.results import Game
from doublenine.clubs.rotation import rotate
from doublenine.service.clubs.club import Club
from doublenine.service.clubs.commands import DrawRound
from doublenine.service.clubs.decisions import open_night
from doublenine.service.clubs.events import Drawn, Event
from doublenine.service.clubs.night import Night
from doublenine.service.errors import Refused
from doublenine.service.jobs import Jobs

MOST_ROUNDS = 100


async def drawn(club: Club, order: DrawRound, jobs: Jobs) -> list[Event]:
    night = open_night(club, order.night)
    if order.number < len(night.rounds):
        return []
    if order.number > len(night.rounds):
        raise Refused("clubs.no_such_round")
    if order.number >= MOST_ROUNDS:
        raise ClubError("clubs.too_many_rounds", limit=MOST_ROUNDS)
    draw = await _next(club, night, jobs)
    ids = {"round": secrets.token_hex(5), "key": secrets.token_hex(16)}
    return [Drawn.model_validate({"night": order.night, **ids, **draw._asdict()})]


async def _next(club: Club, night: Night, jobs: Jobs) -> Draw:
    here, past = list(night.here), [round_.draw for round_ in night.rounds]
    kind = night.opened.format
    if kind == "rotating":
        return await jobs.run(rotate, [player for (player,) in here], past, room=club.id)
    if kind == "round_robin":
        return await jobs.run(fixed.round_robin, sorted(here), past, room=club.id)
    if past and (waiting := night.rounds[-1].undecided):
        numbers = tuple(table.number + 1 for table in waiting)
        raise Refused("clubs.unfinished", tables=numbers, count=len(numbers))
    secrets.SystemRandom().shuffle(here)
    if kind == "knockout" and past:
        return fixed.knockout(night.rounds[-1].survivors, here)
    if kind == "knockout":
        return await jobs.run(_first_of_a_knockout, here, club.games, room=club.id)
    rows = {row.side: row for row in night.standings(club.settings.tie_break)}
    wins = {side: rows[side].record.score for side in here}
    here.sort(key=lambda side: rows[side].place)
    return await jobs.run(fixed.swiss, here, wins, past, room=club.id)


def _first_of_a_knockout(here: Sequence[Side], games: list[Game]) -> Draw:
    rated = ratings(games)
    ranked = sorted(here, key=lambda side: -sum(rated.get(p, Rating()).value for p in side))
    return fixed.knockout(fixed.seeded(ranked), here)
