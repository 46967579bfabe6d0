"""A night's next round, by its format."""

import secrets
from collections.abc import Sequence

from doublenine.clubs import fixed, full_tables
from doublenine.clubs.draw import ClubError, Draw, Side
from doublenine.clubs.ratings import Rating
from doublenine.clubs.rotation import rotate
from doublenine.service.clubs.backup_format import MOST_ROUNDS
from doublenine.service.clubs.club import Club
from doublenine.service.clubs.commands import DrawRound
from doublenine.service.clubs.decisions import open_night
from doublenine.service.clubs.events import Drawn, Event
from doublenine.service.clubs.history import ratings_of
from doublenine.service.clubs.house import table_sizes
from doublenine.service.clubs.night import Night, Round
from doublenine.service.errors import Refused
from doublenine.service.jobs import Jobs


async def drawn(club: Club, order: DrawRound, jobs: Jobs) -> list[Event]:
    night = open_night(club, order.night)
    if order.number < len(night.rounds):
        return []
    if order.number > len(night.rounds):
        raise Refused("clubs.no_such_round")
    if order.number >= MOST_ROUNDS:
        raise ClubError("clubs.too_many_rounds", limit=MOST_ROUNDS)
    if not night.here:
        raise ClubError("clubs.nobody_here")
    if night.knockout:
        draw = _next_of_the_knockout(night)
    elif order.knockout:
        draw = _knockout_of_the_top(night, order.knockout)
    else:
        draw = await _next(club, night, jobs)
    ids = {"round": secrets.token_hex(5), "key": secrets.token_hex(16)}
    return [Drawn.model_validate({"night": order.night, **ids, **draw._asdict()})]


async def _next(club: Club, night: Night, jobs: Jobs) -> Draw:
    here, past = list(night.here), [round_.draw for round_ in night.rounds]
    singles, size = [side[0] for side in here], night.opened.table_size
    if night.has_full_tables:
        sizes = full_tables.sizes(len(here), size)
        if unplayable := set(sizes).difference(table_sizes(night.house)):
            raise ClubError("clubs.unplayable", players=len(here), size=min(unplayable))
    match night.opened.format:
        case "rotating":
            return await jobs.run(rotate, singles, past, room=club.id)
        case "round_robin":
            return await jobs.run(fixed.round_robin, sorted(here), past, room=club.id)
        case "grouped" if past:
            _check_decided(night.rounds[-1:])
            return full_tables.grouped([player for (player,) in _by_standing(night)], size)
        case "mixed" | "grouped":
            return await jobs.run(full_tables.mixed, singles, past, size, room=club.id)
        case "swiss":
            _check_decided(night.rounds[-1:])
            wins = {row.side: row.record.score for row in night.standings}
            return await jobs.run(fixed.swiss, _by_standing(night), wins, past, room=club.id)
        case "knockout":
            async with club.long_work:
                rated = await ratings_of(club)
            secrets.SystemRandom().shuffle(here)
            here.sort(key=lambda side: -sum(rated.get(player, Rating()).value for player in side))
            return fixed.knockout(fixed.seeded(here), here)


def _knockout_of_the_top(night: Night, count: int) -> Draw:
    if night.opened.format not in ("swiss", "round_robin") or not night.rounds:
        raise Refused("clubs.no_knockout")
    if count > len(night.here):
        raise ClubError("clubs.too_few_for_knockout", wanted=count, found=len(night.here))
    _check_decided(night.rounds)
    return fixed.knockout(fixed.seeded(_by_standing(night)[:count]), night.here)


def _next_of_the_knockout(night: Night) -> Draw:
    for round_ in night.knockout:
        if round_.intruders:
            raise Refused("clubs.stale", round=round_.number + 1)
    _check_decided(night.knockout)
    return fixed.knockout(night.rounds[-1].survivors, night.here)


def _by_standing(night: Night) -> list[Side]:
    """Those who are here. Lots are drawn between any who share a place."""
    places = {row.side: row.place for row in night.standings}
    shuffled = secrets.SystemRandom().sample(night.here, len(night.here))
    return sorted(shuffled, key=places.__getitem__)


def _check_decided(rounds: Sequence[Round]) -> None:
    for round_ in rounds:
        if numbers := tuple(table.number + 1 for table in round_.undecided):
            told = {"round": round_.number + 1, "tables": numbers, "count": len(numbers)}
            raise Refused("clubs.unfinished", 409, **told)
