"""The coach's one judgement: sample until the moves separate or prove close, within a bound."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from doublenine.analysis.estimate import NORMAL_95, Estimate, student_95
from doublenine.analysis.margins import Verdict, tolerance
from doublenine.bots.bot import decision_seed
from doublenine.bots.builtin import checked_effort
from doublenine.bots.forecasting import Forecast, search_of
from doublenine.bots.position import steps
from doublenine.bots.stakes import earned, margins, match_values, win_chances
from doublenine.engine.arrays import Floats
from doublenine.rules.move import Move
from doublenine.rules.shuffle import Seed
from doublenine.rules.view import View

# In the search's units of effort: the first batch, the largest, and the bound on them all.
FIRST_BATCH, LARGEST_BATCH, BOUND = 0.2, 1.0, 6.0
# Standard errors from the tolerance at which a verdict is sure.
SURE = 1.3
# To stop early takes more, since each move and each look is another chance to be fooled. This is
# the risk that one look takes, at an effort of 1.
_RISK = 0.006
# With fewer deals that count, the standard errors are themselves guesses.
FEWEST_DEALS = 30
# The match score counts once this share of the playouts ends the match.
_MAY_END = 0.05


class Weighed(NamedTuple):
    """One move. `cost` is its `loss`, or near the end of a match what that is worth in points."""

    move: Move
    points: Estimate
    loss: Estimate
    cost: Estimate
    wins: float
    match_chance: float | None
    verdict: Verdict
    sure: bool


@dataclass(frozen=True)
class Weighing:
    """The `moves`, best first. Its `deals` say as much as `effective_deals` of equal weight."""

    moves: tuple[Weighed, ...]
    deals: int
    effective_deals: float


class Mean(NamedTuple):
    value: float
    error: float
    deals: float

    def estimate(self) -> Estimate:
        return Estimate(self.value, self.error * student_95(max(round(self.deals) - 1, 1)))


class Evidence:
    """The playouts of one view so far. A move takes part only in the batches that it needs."""

    def __init__(self, view: View, seed: Seed, weighted: bool) -> None:
        self.view, self.spent = view, 0.0
        self._search, self._weighted = search_of(view), weighted
        self._seeds = (decision_seed(f"{seed}/{batch}", view) for batch in count())
        self._batches: list[_Batch] = []
        self.at_stake = False

    def add(self, moves: Sequence[Move], effort: float) -> None:
        """Play the moves out on new deals. Batches stay small, and so does the memory they take."""
        parts = math.ceil(effort / LARGEST_BATCH)
        for _ in range(parts):
            seen = self._search.forecast(moves, next(self._seeds), effort / parts, self._weighted)
            if not self._batches:
                self.at_stake = _may_end_the_match(self.view, seen)
            self._batches.append(_Batch(self.view, seen, self.at_stake))
        self.spent += effort

    def mean(self, what: str, move: Move, less: Move | None = None) -> Mean:
        """A figure of a move, or its difference from another's on the deals that both were in."""
        batches = [b for b in self._batches if move in b.ranks and (not less or less in b.ranks)]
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
    def __init__(self, view: View, seen: Forecast, at_stake: bool) -> None:
        self.ranks = {move: rank for rank, move in enumerate(seen.moves)}
        # A batch in which a few deals have most of the weight counts as those few.
        self.weights = seen.weights * seen.effective_deals
        points = margins(view, seen.points)
        self._figures = {"points": points, "worth": points, "wins": points > 0}
        if at_stake:
            chances = win_chances(view.rules, _totals(view, seen), view.number + 1)
            self._figures["match"] = chances[..., view.turn % len(view.rules.sides)]
            self._figures["worth"] = match_values(view, seen.points)

    def column(self, what: str, move: Move) -> Floats:
        return np.asarray(self._figures[what][:, self.ranks[move]], np.float64)


def weigh(
    view: View,
    seed: Seed = 0,
    effort: float = 1.0,
    weighted: bool = True,
    *,
    only: Collection[Move] | None = None,
) -> Weighing:
    """Judge the legal moves. The same call gives the same judgement.

    With `only`, the effort is just a bound: the work ends as soon as those moves are settled.
    """
    evidence, moves = Evidence(view, seed, weighted), view.legal_moves()
    bound, near = BOUND * checked_effort(effort), tolerance(view.rules)
    evidence.add(moves, min(FIRST_BATCH * (max(effort, 1) if only is None else 1), bound))
    settled = NormalDist().inv_cdf(1 - _RISK / max(len(moves) - 1, 1) / math.sqrt(max(effort, 1)))
    winner = winning_move(view)
    best = winner or max(moves, key=lambda move: evidence.mean("worth", move).value)
    while True:
        best = winner or _leader(evidence, best, moves)
        behind = {move: evidence.mean("worth", best, move) for move in moves if move is not best}
        open_ = [move for move, cost in behind.items() if _clearness(cost, near) < settled]
        if only is not None:
            # Another move matters while it may yet turn out the best.
            open_ = [m for m in open_ if m in only or behind[m].value < 2 * behind[m].error]
        if not open_ or evidence.spent >= bound * 0.999:
            break
        evidence.add([best, *open_], min(evidence.spent * 0.7, bound - evidence.spent))
    others = [_other(evidence, move, best, cost, len(behind)) for move, cost in behind.items()]
    unbeaten = bool(winner) or all(
        _clearness(cost, -near) >= SURE and cost.value > -near for cost in behind.values()
    )
    first = _best(evidence, best, unbeaten)
    others.sort(key=lambda weighed: (weighed.cost.mean, -weighed.points.mean))
    return Weighing((first, *others), evidence.deals(best), evidence.mean("points", best).deals)


def second_look(view: View, best: Move, move: Move, seed: Seed, effort: float) -> Estimate:
    """How far a move is behind the best, on deals that had no part in picking that."""
    evidence = Evidence(view, f"{seed}/again", weighted=True)
    evidence.add((best, move), effort)
    return evidence.mean("points", best, move).estimate()


def winning_move(view: View) -> Move | None:
    """The move whose points win the match on the spot; of several, the one that scores most."""
    rules = view.rules
    if not rules.count or rules.target is None or rules.lowest_wins:
        return None
    scores = {move: step.points for move, step in steps(view).items()}
    top = max(scores, key=scores.__getitem__, default=None)
    return top if top and view.totals[view.turn] + scores[top] >= rules.target else None


def _leader(evidence: Evidence, best: Move, moves: Sequence[Move]) -> Move:
    """Each pair of moves has its own deals, so three can go round in a circle."""
    for _ in moves:
        ahead = {move: evidence.mean("worth", move, best).value for move in moves}
        top = max(ahead, key=ahead.__getitem__)
        if ahead[top] <= 0:
            break
        best = top
    return best


def _clearness(cost: Mean, line: float) -> float:
    """How many standard errors the cost lies from a line."""
    return abs(cost.value - line) / max(cost.error, 1e-9) if cost.deals >= FEWEST_DEALS else 0.0


def _best(evidence: Evidence, move: Move, sure: bool) -> Weighed:
    points, nothing = evidence.mean("points", move).estimate(), Estimate(0.0, 0.0)
    chance = evidence.mean("match", move).value if evidence.at_stake else None
    wins = evidence.mean("wins", move).value
    return Weighed(
        move, points, nothing, nothing, _share(wins), chance and _share(chance), "best", sure
    )


def _other(evidence: Evidence, move: Move, best: Move, cost: Mean, rivals: int) -> Weighed:
    """Its figures are the best move's less the differences, which are known far better."""
    near, top = tolerance(evidence.view.rules), _best(evidence, best, True)
    loss, behind = evidence.mean("points", best, move).estimate(), cost.estimate()
    # The more moves there are, the likelier one of them comes out on top by chance.
    noise = behind.interval * NormalDist().inv_cdf(1 - 0.025 / rivals) / NORMAL_95
    sure = _clearness(cost, near) >= SURE and not near < cost.value <= noise
    chance = top.match_chance
    if chance is not None:
        chance = _share(chance - evidence.mean("match", best, move).value)
    return Weighed(
        move,
        Estimate(top.points.mean - loss.mean, evidence.mean("points", move).estimate().interval),
        loss._replace(mean=max(loss.mean, 0.0)),
        behind._replace(mean=max(behind.mean, 0.0)),
        _share(evidence.mean("wins", move).value),
        chance,
        "worse" if sure and cost.value > near else "close",
        sure,
    )


def _share(chance: float) -> float:
    return min(max(chance, 0.0), 1.0)


def _totals(view: View, seen: Forecast) -> Floats:
    totals: Floats = view.totals[: len(view.rules.sides)] - earned(view) + seen.points
    return totals


def _may_end_the_match(view: View, seen: Forecast) -> bool:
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
