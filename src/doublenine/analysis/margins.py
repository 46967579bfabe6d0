"""The one measure of how a side did."""

from collections.abc import Sequence

from doublenine.rules.ruleset import Rules


def split_points(rules: Rules, points: Sequence[float], seat: int) -> tuple[float, float]:
    """The points of a seat's side, and the mean of the other sides'."""
    own = rules.side_of(seat)
    others = [points[side[0]] for side in rules.sides if side != own]
    return points[seat], sum(others) / len(others)


def advantage(rules: Rules, points: Sequence[float], seat: int) -> float:
    """How far a seat's side is ahead of the others' mean; in any game, higher is better."""
    own, others = split_points(rules, points, seat)
    return others - own if rules.lowest_wins else own - others
