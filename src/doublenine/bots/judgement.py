"""From a forecast to one move."""

import numpy as np

from doublenine.bots.forecasting import forecast
from doublenine.bots.stakes import margins, match_values
from doublenine.rules.move import Move
from doublenine.rules.view import View

SHORTLIST = 4
# How far off a hunch usually is, as a share of how much the round's result varies.
HUNCH_ERROR = 0.06


def best_move(view: View, seed: int, effort: float, expert: bool) -> Move:
    """The best by hunch and playouts together, each trusted as far as it is precise."""
    seen = forecast(view, seed, effort, expert, SHORTLIST)
    results = (match_values if expert else margins)(view, seen.points)
    gains, errors = seen.estimate(results - results.mean(axis=1, keepdims=True))
    variance = float(np.var(results))
    # A few deals can agree by chance, so the noise is never taken to be nothing.
    noise = float(np.mean(errors**2)) + variance * float(seen.weights @ seen.weights) ** 2
    doubt = HUNCH_ERROR**2 * variance
    trust = doubt / (doubt + noise) if variance else 0.0
    return seen.moves[int(np.argmax(trust * gains + (1 - trust) * seen.hunches))]
