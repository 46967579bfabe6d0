"""What the points of a round are worth to a seat: in the round, and toward winning the match."""

import numpy as np

from doublenine.engine.arrays import Floats
from doublenine.engine.search.network import exp
from doublenine.rules.ruleset import Rules
from doublenine.rules.view import View

# Points still count a little once the match is as good as won or lost.
_PRIDE = 0.03
# A logistic curve is close to a normal one that is this much wider.
_LOGISTIC = 1.7


def earned(view: View) -> Floats:
    """By side, the points scored so far in the round."""
    return np.array(view.scored[: len(view.rules.sides)], np.float64)


def margins(view: View, points: Floats) -> Floats:
    """From points by side, the mover's side's less the mean of the others'; more is better."""
    sides = len(view.rules.sides)
    own = points[..., view.turn % sides]
    ahead: Floats = own - (points.sum(axis=-1) - own) / (sides - 1)
    return -ahead if view.rules.lowest_wins else ahead


def match_values(view: View, points: Floats) -> Floats:
    """The chance of winning the match after such a round, scaled so that a unit is near a point."""
    rules, sides = view.rules, len(view.rules.sides)
    before = view.totals[:sides] - earned(view)
    now = win_chances(rules, before, view.number)[view.turn % sides]
    slope = max(now * (1 - now), 0.05) / _spread(rules, before, view.number)
    after = win_chances(rules, before + points, view.number + 1)[..., view.turn % sides]
    values: Floats = after / slope + _PRIDE * margins(view, points)
    return values


def win_chances(rules: Rules, totals: Floats, finished: int) -> Floats:
    """Each side's chance of the match, from the totals by side after `finished` rounds."""
    merit = -totals if rules.lowest_wins else totals
    behind = merit - merit.max(axis=-1, keepdims=True)
    odds = exp(behind / _spread(rules, totals, finished)[..., np.newaxis])
    chances: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return chances


def _spread(rules: Rules, totals: Floats, finished: int) -> Floats:
    """How far the standings may yet swing: the rest of the match, taken as a random walk."""
    typical = 0.3 * rules.set * rules.hand_size * np.sqrt(rules.players / 2)
    variance = np.full(totals.shape[:-1], np.inf)
    if rules.target is not None:
        typical = min(typical, rules.target / 3)
        to_go = rules.target - totals
        variance = 1.6 * typical * (2 * to_go.mean(axis=-1) + typical) * (to_go.min(axis=-1) > 0)
    if rules.round_limit is not None:
        variance = np.minimum(variance, 1.6 * typical**2 * (rules.round_limit - finished))
    spread: Floats = np.sqrt(np.maximum(variance, 1e-6)) / _LOGISTIC
    return spread
