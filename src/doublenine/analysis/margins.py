"""The one measure of how a side did, and how much of it is worth a player's thought."""

from collections.abc import Sequence
from typing import Literal

from doublenine.rules.ruleset import Rules

Verdict = Literal["best", "close", "worse"]


def tolerance(rules: Rules) -> float:
    """The most points by which a move may trail the best and be about as good.

    Without partners, draws or scores in play a choice changes little, and so does a point in a
    long match.
    """
    most = 0.5 if rules.stuck == "pass" and not (rules.partners or rules.count) else 2.0
    return most if rules.target is None else min(most, max(rules.target / 50, 0.25))


def split_points(rules: Rules, points: Sequence[float], seat: int) -> tuple[float, float]:
    """The points of a seat's side, and the mean of the other sides'."""
    own = rules.side_of(seat)
    others = [points[side[0]] for side in rules.sides if side != own]
    return points[seat], sum(others) / len(others)


def advantage(rules: Rules, points: Sequence[float], seat: int) -> float:
    """How far a seat's side is ahead of the others' mean; in any game, higher is better."""
    own, others = split_points(rules, points, seat)
    return others - own if rules.lowest_wins else own - others
