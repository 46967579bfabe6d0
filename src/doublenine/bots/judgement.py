"""From a forecast to one move."""

import numpy as np

from doublenine.bots.forecasting import FEWEST_DEALS, by_library
from doublenine.bots.instinct import priors
from doublenine.bots.stakes import margins, match_values
from doublenine.engine import covers
from doublenine.engine.search.compact import lookahead
from doublenine.engine.search.compact.lookahead import Forecast
from doublenine.engine.search.compact.policy import Floats
from doublenine.rules.move import Move
from doublenine.rules.view import View

# The library has time for only the likeliest tile moves.
SHORTLIST = 3
# How far off a prior usually is, as a share of how much the round's result varies.
PRIOR_ERROR = 0.06


def best_move(view: View, seed: int, effort: float, expert: bool) -> Move:
    if covers(view.rules):
        seen = lookahead.forecast(view, seed, effort, weighted=expert)
    else:
        worths = priors(view)
        shortlist = sorted(worths, key=lambda move: -worths[move])[:SHORTLIST]
        shortlist += [move for move in view.legal_moves() if not move.tile]
        seen = by_library(view, shortlist, seed, effort, fewest_deals=0)
        if len(seen.weights) < FEWEST_DEALS:
            return shortlist[0]
    return favourite(seen, (match_values if expert else margins)(view, seen.points))


def favourite(seen: Forecast, results: Floats) -> Move:
    """The best by prior and playouts together, each trusted as far as it is precise."""
    gains, errors = seen.estimate(results - results.mean(axis=1, keepdims=True))
    variance = float(np.var(results))
    # A few deals can agree by chance, so the noise is never taken to be nothing.
    noise = float(np.mean(errors**2)) + variance * float(seen.weights @ seen.weights) ** 2
    doubt = PRIOR_ERROR**2 * variance
    trust = doubt / (doubt + noise) if variance else 0.0
    return seen.moves[int(np.argmax(trust * gains + (1 - trust) * seen.priors))]
