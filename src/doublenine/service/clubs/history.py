"""Seasons, careers and ratings. They span many nights, so other rooms play on meanwhile.

Callers hold the club's `long_work`.
"""

from collections.abc import AsyncIterator, Iterable
from typing import NamedTuple

from doublenine.clubs.ratings import Rating, rate
from doublenine.clubs.results import Career, Game
from doublenine.clubs.standings import Criterion, Standing, Standings
from doublenine.service.clubs.club import Club
from doublenine.service.clubs.night import Night, Rated
from doublenine.service.loops import paced

_UNRATED: dict[str, Rating] = {}


class Season(NamedTuple):
    nights: list[Night]
    ranking: tuple[Criterion, ...]
    players: list[Standing]
    pairs: list[Standing]
    """From the nights with fixed pairs."""


async def season_of(club: Club, name: str) -> Season:
    """Ranked as its latest night was, so that a season which is over stays as it ended."""
    nights = [night for night in club.nights if night.opened.season == name]
    if not nights:
        return Season([], club.regulations.ranking, [], [])
    players, pairs = Standings(), Standings(by_player=False)
    async for game in _games(nights):
        players.count(game)
    async for game in _games(night for night in nights if night.entrant_size == 2):
        pairs.count(game)
    last = next((night for night in reversed(nights) if night.rounds), nights[-1])
    by = last.ranking, last.regulations.attendance
    return Season(nights, last.ranking, players.rows(*by), pairs.rows(*by))


async def career_of(club: Club, player: str) -> Career:
    career = Career(club.player(player).player)
    async for game in _games(list(club.nights)):
        career.count(game)
    return career


async def ratings_of(club: Club) -> dict[str, Rating]:
    """Only the nights from the first that has changed are rated again. Do not change the result."""
    known = _UNRATED
    async for night in paced(list(club.nights)):
        rated, games = night.rated, night.games
        if not rated or rated.before is not known or rated.games is not games:
            rated = Rated(known, games, dict(known))
            async for game in paced(games):
                rate(rated.after, game)
            night.rated = rated
        known = rated.after
    return known


def _games(nights: Iterable[Night]) -> AsyncIterator[Game]:
    return paced(game for night in nights for game in night.games)
