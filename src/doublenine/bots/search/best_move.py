"""The move that a level makes: playouts in stages, until one move is left."""

from collections.abc import Mapping

import numpy as np

from doublenine.bots.search.monte_carlo import search_of
from doublenine.bots.search.values import margins, match_values
from doublenine.bots.tactics import winning_move
from doublenine.rules.move import Move
from doublenine.rules.view import View

# The search goes in stages, each with this share of the effort. Most choices end after the first.
STAGES = (0.09, 0.33, 1.2)
# A move stays in while the stages to come could bring it this many standard errors further.
REACH = 1.5
_FEWEST_DEALS_A_STAGE = 8


def best_move(
    view: View, seed: int, effort: float, expert: bool, breaches: Mapping[Move, float]
) -> Move:
    """An `expert` reads the others' choices, and plays for the match rather than the round.

    `breaches` has the points that manners take off a move.
    """
    if winner := winning_move(view):
        return winner
    search, value = search_of(view), match_values if expert else margins
    moves, seen = search.candidates, None
    is_staged = search.deals(len(moves), effort * STAGES[0]) >= _FEWEST_DEALS_A_STAGE
    stages = STAGES if is_staged else (1.0,)
    for stage, share in enumerate(stages):
        fresh = search.play_out(moves, seed ^ stage << 40, effort * share, weighted=expert)
        seen = seen.joined(fresh) if seen else fresh
        worths, doubt, noise = seen.beliefs(value(view, seen.points))
        worths -= [breaches.get(move, 0.0) for move in moves]
        # What is left to spend would shrink the noise, and could move a belief about this far.
        noise *= sum(stages[: stage + 1]) / max(sum(stages[stage + 1 :]), 1e-9) * 2 / len(moves)
        reach = REACH * np.sqrt(2 * doubt**2 / max(doubt + noise, 1e-12))
        best = moves[int(np.argmax(worths))]
        moves = [m for m, worth in zip(moves, worths, strict=True) if worth + reach >= worths.max()]
        if len(moves) == 1:
            break
    return best
