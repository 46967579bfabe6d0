"""What each legal move leads to: on the kernel where it applies, else through the rules library."""

import numpy as np

from doublenine.bots.bot import choices
from doublenine.bots.instinct import Instinct, hunches
from doublenine.engine import covers, inference, lookahead
from doublenine.engine.lookahead import Forecast
from doublenine.engine.policy import Floats
from doublenine.rules.move import Move
from doublenine.rules.round import Round
from doublenine.rules.view import View

# The library's work at an effort of 1. A turn counts 1, and each move weighed in it 2 more.
WORK = 40_000
MOST_DEALS = 1000


def forecast(
    view: View, seed: int, effort: float, weighted: bool, shortlist: int | None = None
) -> Forecast:
    """The library is too slow to weight deals, and may try only a `shortlist` of the moves."""
    moves = choices(view)
    if covers(view.rules):
        return lookahead.forecast(view, seed, effort, weighted)
    worths = hunches(view)
    typical = sum(worths.values()) / max(len(worths), 1)
    moves = tuple(sorted(moves, key=lambda move: -worths.get(move, typical))[:shortlist])
    points = _played_out(view, moves, seed, effort)
    weights = np.full(len(points), 1 / len(points))
    return Forecast(moves, points, weights, np.array([worths.get(m, typical) for m in moves]))


def playout_policy(round_: Round) -> Move:
    """The move that a seat is imagined to make when deals are not weighted."""
    view = round_.view(round_.turn)
    if len(choices(view)) == 1 or not covers(view.rules):
        return Instinct().choose(view)
    glance = lookahead.forecast(view, seed=0, effort=0, weighted=False)
    worths = dict(zip(glance.moves, glance.hunches.tolist(), strict=True))
    return max((move for move in worths if move.tile), key=worths.__getitem__)


def _played_out(view: View, moves: tuple[Move, ...], seed: int, effort: float) -> Floats:
    sides = len(view.rules.sides)
    decks = inference.sample_decks(view, max(round(MOST_DEALS * effort), 2), seed)
    instinct, work, points = Instinct(), 0, []
    for row in range(len(decks)):
        if work > WORK * effort and row >= 2:
            break
        [world] = inference.supposed(view, decks[row : row + 1])
        for move in moves:
            round_ = world.play(move)
            while not round_.is_over:
                legal = round_.legal_moves()
                forced = len(legal) == 1
                work += 1 if forced else 1 + 2 * len(legal)
                round_ = round_.play(
                    legal[0] if forced else instinct.choose(round_.view(round_.turn))
                )
            points.append(round_.result.points[:sides])
    earned = np.zeros(sides)
    for event in view.history:
        earned[event.seat % sides] += event.points
    return np.reshape(points, (-1, len(moves), sides)) + earned
