"""What each legal move leads to: on the kernel where it applies, else through the rules library."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from doublenine.bots.bot import choices
from doublenine.bots.instinct import Instinct, priors
from doublenine.bots.stakes import earned
from doublenine.engine import covers, inference
from doublenine.engine.search.compact import lookahead
from doublenine.engine.search.compact.lookahead import Forecast
from doublenine.rules.move import Move
from doublenine.rules.round import Round
from doublenine.rules.view import View

# The library's work at an effort of 1, in units of roughly a microsecond.
WORK = 450_000
MOST_DEALS, FEWEST_DEALS = 1000, 4
# Every turn costs this much more where there are trains to name and to plan.
_TRAINS_COST = 1.7


def forecast(view: View, seed: int, effort: float, weighted: bool) -> Forecast:
    """The outlook for every legal move. The library is too slow to weight deals."""
    moves = choices(view)
    if covers(view.rules):
        return lookahead.forecast(view, seed, effort, weighted)
    return by_library(view, moves, seed, effort, fewest_deals=FEWEST_DEALS)


def by_library(
    view: View, moves: Sequence[Move], seed: int, effort: float, fewest_deals: int
) -> Forecast:
    """As many deals as the effort pays for, which may be none unless `fewest_deals` says so."""
    sides, budget = len(view.rules.sides), WORK * effort
    if any(spot.train is not None for spot in view.front.spots):
        budget /= _TRAINS_COST
    decks = inference.sample_decks(view, max(round(MOST_DEALS * effort), fewest_deals), seed)
    results: list[tuple[int, ...]] = []
    for index, move in product(range(len(decks)), moves):
        if move is moves[0]:
            [world] = inference.supposed(view, decks[index : index + 1])
        round_ = world.play(move)
        while not round_.is_over and (budget > 0 or index < fewest_deals):
            budget -= _work(round_)
            round_ = round_.play(_instinctive(round_))
        if not round_.is_over:
            break
        results.append(round_.result.points[:sides])
    deals = len(results) // len(moves)
    points = np.reshape(results[: deals * len(moves)], (deals, len(moves), sides))
    worths = priors(view)
    typical = sum(worths.values()) / max(len(worths), 1)
    guesses = np.array([worths.get(move, typical) for move in moves])
    return Forecast(tuple(moves), points + earned(view), np.ones(deals) / max(deals, 1), guesses)


def playout_policy(round_: Round) -> Move:
    """The move that a seat is imagined to make when deals are not weighted."""
    return policy_move(round_.view(round_.turn))


def policy_move(view: View) -> Move:
    """The tile move that looks best without any search; the first of equals."""
    if len(choices(view)) == 1 or not covers(view.rules):
        return Instinct().choose(view)
    seen = lookahead.forecast(view, seed=0, effort=0, weighted=False)
    worths = dict(zip(seen.moves, seen.priors.tolist(), strict=True))
    return max((move for move in worths if move.tile), key=worths.__getitem__)


def _instinctive(round_: Round) -> Move:
    legal = round_.legal_moves()
    return legal[0] if len(legal) == 1 else Instinct().choose(round_.view(round_.turn))


def _work(round_: Round) -> int:
    """What a turn costs. It is counted, not timed, so that the same seed gives the same move."""
    moves, ends = len(round_.legal_moves()), len(round_.ends)
    if moves == 1:
        return 10 + 4 * ends
    return 30 + len(round_.history) + moves * (8 + 5 * ends)
