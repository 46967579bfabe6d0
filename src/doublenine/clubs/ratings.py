"""Ratings by OpenSkill's Plackett-Luce model, in which a pair is as strong as its two players."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from doublenine.clubs.results import Game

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


def ratings(games: Iterable[Game]) -> dict[str, Rating]:
    """From games in the order of play. A walkover says nothing about anybody, and is left out."""
    from openskill.models import PlackettLuce, PlackettLuceRating

    model = PlackettLuce(mu=START, sigma=_SIGMA, beta=_BETA, tau=_DRIFT)
    known: defaultdict[str, PlackettLuceRating] = defaultdict(model.rating)
    played: Counter[str] = Counter()
    for game in games:
        if game.walkover:
            continue
        teams = [[known[player] for player in side] for side in game.sides]
        ranks = [float(game.winner == 1), float(game.winner == 0)]
        for side, team in zip(game.sides, model.rate(teams, ranks=ranks), strict=True):
            known.update(zip(side, team, strict=True))
            played.update(side)
    return {player: Rating(r.mu, r.sigma, played[player]) for player, r in known.items()}
