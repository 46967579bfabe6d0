"""The coach's one judgement: sample until the moves separate or prove close, within a bound."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any, NamedTuple

from doublenine.analysis.estimate import NORMAL_95, Estimate, student_95
from doublenine.analysis.margins import Verdict, tolerance
from doublenine.bots.builtin import checked_effort
from doublenine.bots.search.evidence import Evidence, Mean
from doublenine.bots.tactics import winning_move
from doublenine.rules.move import Move
from doublenine.rules.shuffle import Seed
from doublenine.rules.view import View

# In the search's units of effort: the first batch, and the bound on them all.
FIRST_BATCH, BOUND = 0.2, 6.0
# The same for a glance: at all the moves, and then at the played one beside the best.
GLANCE, SECOND_GLANCE = 0.08, 0.3
# Standard errors from the tolerance at which a verdict is sure.
SURE = 1.3
# To stop early takes more, since each move and each look is another chance to be fooled. This is
# the risk that one look takes, at an effort of 1.
_RISK = 0.006
# With fewer deals that count, the standard errors are themselves guesses.
FEWEST_DEALS = 30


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

    def as_data(self) -> list[Any]:
        """For JSON, and short."""
        moves = [[str(each.move), *each[1:]] for each in self.moves]
        return [self.deals, self.effective_deals, moves]

    @classmethod
    def from_data(cls, data: list[Any], view: View) -> "Weighing":
        (deals, effective, rows), legal = data, {str(move): move for move in view.legal_moves()}
        moves = [
            Weighed(legal[move], Estimate(*points), Estimate(*loss), Estimate(*cost), *rest)
            for move, points, loss, cost, *rest in rows
        ]
        return cls(tuple(moves), deals, effective)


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
    bound = BOUND * checked_effort(effort)
    evidence.add(moves, min(FIRST_BATCH * (max(effort, 1) if only is None else 1), bound))
    settled = NormalDist().inv_cdf(1 - _RISK / max(len(moves) - 1, 1) / math.sqrt(max(effort, 1)))
    winner = winning_move(view)
    best = winner or max(moves, key=lambda move: evidence.mean("worth", move).value)
    while True:
        best = winner or _leader(evidence, best, moves)
        behind = {move: evidence.mean("worth", best, move) for move in moves if move is not best}
        open_ = [
            move
            for move, cost in behind.items()
            if _clearness(cost, _leeway(evidence, move, best)) < settled
            or _clearness(cost, -_leeway(evidence, best, move)) < settled
        ]
        if only is not None:
            # Another move matters while it may yet turn out the best.
            reach = {m: 2 * behind[m].error + evidence.breach(best) for m in open_}
            open_ = [m for m in open_ if m in only or behind[m].value < reach[m]]
        if not open_ or evidence.spent >= bound * 0.999:
            break
        evidence.add([best, *open_], min(evidence.spent * 0.7, bound - evidence.spent))
    return _summed_up(evidence, best)


def glance(view: View, move: Move, seed: Seed, effort: float) -> tuple[Weighing, Estimate]:
    """A rough judgement for about a tenth of the work, and a move's loss by it.

    The loss is measured on deals that had no part in picking the best move, so that many such
    losses add up rightly, although few of the verdicts are sure.
    """
    evidence = Evidence(view, seed, weighted=True)
    evidence.add(view.legal_moves(), GLANCE * checked_effort(effort))
    best = winning_move(view) or evidence.favourite()
    if best is move:
        return _summed_up(evidence, best), Estimate(0.0, 0.0)
    evidence.add((best, move), SECOND_GLANCE * effort)
    return _summed_up(evidence, best), _estimate(evidence.mean("points", best, move, since=1))


def _summed_up(evidence: Evidence, best: Move) -> Weighing:
    view = evidence.view
    behind = {m: evidence.mean("worth", best, m) for m in view.legal_moves() if m is not best}
    others = [_other(evidence, move, best, cost, len(behind)) for move, cost in behind.items()]
    lines = [(cost, -_leeway(evidence, best, move)) for move, cost in behind.items()]
    unbeaten = best is winning_move(view) or all(
        _clearness(cost, line) >= SURE and cost.value > line for cost, line in lines
    )
    first = _best(evidence, best, unbeaten)
    others.sort(key=lambda weighed: (weighed.cost.mean, -weighed.points.mean))
    return Weighing((first, *others), evidence.deals(best), evidence.mean("points", best).deals)


def second_look(view: View, best: Move, move: Move, seed: Seed, effort: float) -> Estimate:
    """How far a move is behind the best, on deals that had no part in picking that."""
    evidence = Evidence(view, f"{seed}/again", weighted=True)
    evidence.add((best, move), effort)
    return _estimate(evidence.mean("points", best, move))


def _leader(evidence: Evidence, best: Move, moves: Sequence[Move]) -> Move:
    """The move that the expert would make, with its manners.

    Each pair of moves has its own deals, so three can go round in a circle.
    """
    for _ in moves:
        ahead = {m: evidence.mean("worth", m, best).value - evidence.breach(m) for m in moves}
        top = max(ahead, key=ahead.__getitem__)
        if ahead[top] <= ahead[best]:
            break
        best = top
    return best


def _leeway(evidence: Evidence, move: Move, rival: Move) -> float:
    """How far a move may trail a rival: the tolerance, or more if it keeps a convention."""
    return max(tolerance(evidence.view.rules), evidence.breach(rival) - evidence.breach(move))


def _clearness(cost: Mean, line: float) -> float:
    """How many standard errors the cost lies from a line."""
    return abs(cost.value - line) / max(cost.error, 1e-9) if cost.deals >= FEWEST_DEALS else 0.0


def _best(evidence: Evidence, move: Move, sure: bool) -> Weighed:
    points, nothing = _estimate(evidence.mean("points", move)), Estimate(0.0, 0.0)
    chance = evidence.mean("match", move).value if evidence.at_stake else None
    wins = evidence.mean("wins", move).value
    return Weighed(
        move, points, nothing, nothing, _share(wins), chance and _share(chance), "best", sure
    )


def _other(evidence: Evidence, move: Move, best: Move, cost: Mean, rivals: int) -> Weighed:
    """Its figures are the best move's less the differences, which are known far better."""
    near, top = _leeway(evidence, move, best), _best(evidence, best, True)
    loss, behind = _estimate(evidence.mean("points", best, move)), _estimate(cost)
    # The more moves there are, the likelier one of them comes out on top by chance.
    noise = behind.interval * NormalDist().inv_cdf(1 - 0.025 / rivals) / NORMAL_95
    sure = _clearness(cost, near) >= SURE and not near < cost.value <= noise
    chance = top.match_chance
    if chance is not None:
        chance = _share(chance - evidence.mean("match", best, move).value)
    return Weighed(
        move,
        Estimate(top.points.mean - loss.mean, _estimate(evidence.mean("points", move)).interval),
        loss._replace(mean=max(loss.mean, 0.0)),
        behind._replace(mean=max(behind.mean, 0.0)),
        _share(evidence.mean("wins", move).value),
        chance,
        "worse" if sure and cost.value > near else "close",
        sure,
    )


def _share(chance: float) -> float:
    return min(max(chance, 0.0), 1.0)


def _estimate(mean: Mean) -> Estimate:
    return Estimate(mean.value, mean.error * student_95(max(round(mean.deals) - 1, 1)))
