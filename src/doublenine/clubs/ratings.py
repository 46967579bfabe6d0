"""Ratings by OpenSkill's Plackett-Luce model, in which a pair is as strong as its two players."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from doublenine.clubs.results import Game

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

PROVISIONAL_GAMES = 20
START = 1500
# The deal decides far more of a game than OpenSkill's defaults expect, which have `beta` at half
# of `sigma`. With them, a lucky night would move a rating as far as a good season.
_SIGMA, _BETA, _DRIFT = 150, 200, 2


class Rating(NamedTuple):
    value: float = START
    deviation: float = _SIGMA
    games: int = 0

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def rate(known: dict[str, Rating], game: Game) -> None:
    """Move the ratings by the next game. A bye, a walkover or an absence moves none."""
    if len(parts := [part for part in game if part.played_out]) < 2:
        return
    model = _model()
    before = [[known.get(player, Rating()) for player in part.side] for part in parts]
    teams = [[model.rating(each.value, each.deviation) for each in team] for team in before]
    after = model.rate(teams, ranks=[float(part.place) for part in parts])
    for part, old, new in zip(parts, before, after, strict=True):
        for player, was, now in zip(part.side, old, new, strict=True):
            known[player] = Rating(now.mu, now.sigma, was.games + 1)


def ratings(games: Iterable[Game]) -> dict[str, Rating]:
    """From games in the order of play."""
    known: dict[str, Rating] = {}
    for game in games:
        rate(known, game)
    return known


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce

    return PlackettLuce(mu=START, sigma=_SIGMA, beta=_BETA, tau=_DRIFT)
