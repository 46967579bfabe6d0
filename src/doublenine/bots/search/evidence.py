"""The playouts that the coach has gathered on one view, and their means with standard errors."""

import math
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from doublenine.bots.bot import decision_seed
from doublenine.bots.manners import breaches
from doublenine.bots.search.monte_carlo import search_of
from doublenine.bots.search.playouts import Playouts
from doublenine.bots.search.values import earned, margins, match_values, win_chances
from doublenine.bots.tactics import steps, winning_move
from doublenine.engine.arrays import Floats
from doublenine.rules.move import Move
from doublenine.rules.shuffle import Seed
from doublenine.rules.view import View

# The most effort that one batch gets.
LARGEST_BATCH = 1.0
# The match score counts once this share of the playouts ends the match.
_MAY_END = 0.05


class Mean(NamedTuple):
    value: float
    error: float
    deals: float


class Evidence:
    """The playouts of one view so far. A move takes part only in the batches that it needs."""

    def __init__(self, view: View, seed: Seed, weighted: bool) -> None:
        self.view, self.spent = view, 0.0
        self._search, self._weighted = search_of(view), weighted
        self._seeds = (decision_seed(f"{seed}/{batch}", view) for batch in count())
        self._batches: list[_Batch] = []
        self._breaches = breaches(view, steps(view))
        self.at_stake = False

    def add(self, moves: Sequence[Move], effort: float) -> None:
        """Play the moves out on new deals. Batches stay small, and so does the memory they take."""
        parts = math.ceil(effort / LARGEST_BATCH)
        for _ in range(parts):
            seen = self._search.play_out(moves, next(self._seeds), effort / parts, self._weighted)
            if not self._batches:
                self.at_stake = _may_end_the_match(self.view, seen)
            self._batches.append(_Batch(self.view, seen, self.at_stake))
        self.spent += effort

    def favourite(self) -> Move:
        """The best by the first batch and the priors together, as the levels would choose."""
        seen, worth = self._batches[0].seen, self._batches[0].worth
        worths = seen.beliefs(worth).worths - [self.breach(move) for move in seen.moves]
        return seen.moves[int(worths.argmax())]

    def breach(self, move: Move) -> float:
        """The points that manners take off a move."""
        return self._breaches.get(move, 0.0)

    def mean(self, what: str, move: Move, less: Move | None = None, since: int = 0) -> Mean:
        """A figure of a move, or its difference from another's on the deals that both were in.

        The batches before number `since` are left out.
        """
        batches = self._batches[since:]
        batches = [b for b in batches if move in b.ranks and (not less or less in b.ranks)]
        weights = np.concatenate([batch.weights for batch in batches])
        weights /= weights.sum()
        own = values = np.concatenate([batch.column(what, move) for batch in batches])
        if less:
            values = own - np.concatenate([batch.column(what, less) for batch in batches])
        mean, deals = float((weights * values).sum()), 1 / float((weights**2).sum())
        variance = float(((weights * (values - mean)) ** 2).sum()) / max(1 - 1 / deals, 1e-9)
        # A few deals can agree by chance, so the noise is never taken to be nothing.
        return Mean(mean, math.sqrt(variance + float(own.var()) / deals**2), deals)

    def deals(self, move: Move) -> int:
        return sum(len(batch.weights) for batch in self._batches if move in batch.ranks)


class _Batch:
    def __init__(self, view: View, seen: Playouts, at_stake: bool) -> None:
        self.seen = seen
        self.ranks = {move: rank for rank, move in enumerate(seen.moves)}
        # A batch in which a few deals have most of the weight counts as those few.
        self.weights = seen.weights * seen.effective_deals
        points = margins(view, seen.points)
        self.worth = match_values(view, seen.points) if at_stake else points
        self._figures = {"points": points, "worth": self.worth, "wins": points > 0}
        if at_stake:
            chances = win_chances(view.rules, _totals(view, seen), view.number + 1)
            self._figures["match"] = chances[..., view.turn % len(view.rules.sides)]

    def column(self, what: str, move: Move) -> Floats:
        return np.asarray(self._figures[what][:, self.ranks[move]], np.float64)


def _totals(view: View, seen: Playouts) -> Floats:
    totals: Floats = view.totals[: len(view.rules.sides)] - earned(view) + seen.points
    return totals


def _may_end_the_match(view: View, seen: Playouts) -> bool:
    """Until somebody has scored, the round's points are the whole story."""
    rules = view.rules
    if winning_move(view):
        return True
    if not any(view.totals):
        return False
    if rules.round_limit is not None and view.number + 1 >= rules.round_limit:
        return True
    if rules.target is None:
        return False
    return float((_totals(view, seen).max(axis=-1) >= rules.target).mean()) >= _MAY_END
