"""Every legal move of a view, with the points to expect from it."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from doublenine.bots.bot import decision_seed
from doublenine.bots.builtin import checked_effort
from doublenine.bots.forecasting import forecast, playout_policy
from doublenine.bots.judgement import favourite
from doublenine.bots.stakes import margins
from doublenine.rules.move import Move
from doublenine.rules.shuffle import Seed
from doublenine.rules.view import View

__all__ = ["Evaluation", "MoveValue", "evaluate", "playout_policy"]


class MoveValue(NamedTuple):
    """`points` is the expected margin of the whole round, and `loss` how far it is from the best.

    All moves are played out in the same deals, so `loss_error`, the standard error of the loss,
    is smaller than `error`. `wins` is the chance of a margin above nothing.
    """

    move: Move
    points: float
    error: float
    loss: float
    loss_error: float
    wins: float


@dataclass(frozen=True)
class Evaluation:
    """The `moves` come best first, by the playouts alone. The `favourite` heeds the prior too."""

    moves: tuple[MoveValue, ...]
    deals: int
    favourite: Move

    @property
    def best(self) -> MoveValue:
        return self.moves[0]

    def __getitem__(self, move: Move) -> MoveValue:
        return {value.move: value for value in self.moves}[move]


def evaluate(
    view: View, *, seed: Seed = 0, effort: float = 1.0, weighted: bool = True
) -> Evaluation:
    """Play each move out in deals that fit the view.

    With `weighted`, a deal counts by how well it explains the other seats' choices.
    """
    seen = forecast(view, decision_seed(seed, view), checked_effort(effort), weighted)
    results = margins(view, seen.points)
    points, errors = seen.estimate(results)
    losses, loss_errors = seen.estimate(results[:, [np.argmax(points)]] - results)
    columns = (
        points,
        errors,
        np.maximum(losses, 0),
        loss_errors,
        seen.estimate((results > 0).astype(float))[0],
    )
    values = map(MoveValue, seen.moves, *(column.tolist() for column in columns))
    ranked = tuple(sorted(values, key=lambda value: -value.points))
    return Evaluation(ranked, len(results), favourite(seen, results))
