"""Scoring, for both kernels. Each passes in its own ways to look at the hands."""

from collections.abc import Callable
from typing import Any

from doublenine.engine.intrinsics import lowest, pick
from doublenine.engine.jit import inline
from doublenine.engine.kernel.words import (
    ALL,
    BLOCKED,
    BLOCKER_OR_NEXT,
    BLOCKER_WINS,
    EACH,
    LEADER_WINS,
    LIGHTEST_SIDE,
    LIGHTEST_TILE_WINS,
    NET,
    NO_SIDE,
    NOBODY_WINS,
    OUT,
    Options,
    next_seat,
    side_count,
    side_of,
)

MORE_THAN_ANY_HAND = 1 << 20


@inline
def winner(
    rules: Options, state: Any, weigh: Callable[..., int], with_lightest_tile: Callable[..., int]
) -> int:
    """The side that has won a round which ended out or blocked, or NO_SIDE.

    `weigh(rules, state, seat, with_partner)` gives pips. `with_lightest_tile(rules, state, seats)`
    gives those of a set of seats that hold the lightest tile among them.
    """
    if state.phase == OUT:
        return side_of(rules, pick(state.turn == 0, rules.players, state.turn) - 1)
    by_sides = (rules.partners != 0) & (rules.blocked == LIGHTEST_SIDE)
    by_blocker = (rules.blocked == BLOCKER_OR_NEXT) | (rules.tie == BLOCKER_WINS)
    blocker = last_to_lay(rules, state) if by_blocker else 0
    compared, fewest, tied = _rivals(rules, blocker), MORE_THAN_ANY_HAND, 0
    for seat in range(rules.players):
        if compared >> seat & 1:
            weight = weigh(rules, state, seat, by_sides)
            tied = pick(weight < fewest, 0, tied) | (weight <= fewest) << seat
            fewest = min(fewest, weight)
    if _sole_side(rules, tied) == NO_SIDE:
        if rules.tie == LIGHTEST_TILE_WINS:
            tied = with_lightest_tile(rules, state, tied)
        elif rules.tie != NOBODY_WINS:
            favoured = pick(rules.tie == LEADER_WINS, state.leader, blocker)
            tied &= pick(rules.partners, 0b101, 1) << side_of(rules, favoured)
    return _sole_side(rules, tied)


@inline
def award(rules: Options, own: int, others: int) -> int:
    """What a side wins, from its own pips and the sum of the other sides'."""
    points = others
    if rules.scoring == NET:
        points -= own
    elif rules.scoring == EACH:
        points -= own * (side_count(rules) - 1)
    elif rules.scoring == ALL:
        points += own
    if rules.multiple:
        points = (points + rules.multiple // 2) // rules.multiple * rules.multiple
    return max(points, 0)


@inline
def for_going_out(rules: Options, won: int, is_capicu: bool, pips_laid: int) -> int:
    """What the last tile earns besides the pips that it has `won`."""
    capicu = rules.capicu + rules.capicu_doubles * won
    return int(capicu * is_capicu + rules.chuchazo * (pips_laid == 0))


@inline
def bonus_earned(
    rules: Options, state: Any, laid: int, led_double: bool, lays: bool, passes: int
) -> int:
    """What the last to lay earns by the move that led to `state`, after so many `passes`.

    The move `lays` a tile or not, and leaves `laid` tiles on the table.
    """
    is_unanswered = (state.passes > passes) | (state.phase == BLOCKED)
    if (laid == 1) & (passes == 0) & is_unanswered:
        return pick(led_double, rules.opening_bonus, rules.opening_bonus_mixed)
    return pick(lays & (passes == rules.players - 1), rules.pass_bonus, 0)


@inline
def bonus_given(rules: Options, bonus: int, needed: int) -> int:
    """What a bonus during play is worth to a side that still needs so many points."""
    return pick((bonus < needed) | (rules.bonus_can_win != 0), bonus, 0)


@inline
def ahead_by(rules: Options, own: int, everyone: int) -> float:
    """A side's points less the mean of the other sides', given the sum of them all."""
    return own - (everyone - own) / (side_count(rules) - 1)


@inline
def last_to_lay(rules: Options, state: Any) -> int:
    """The seat that laid the last tile, in a game where the seats take turns in order."""
    return int((state.turn - state.passes - 1) % rules.players)


@inline
def _rivals(rules: Options, blocker: int) -> int:
    """The seats whose hands are compared in a blocked round."""
    if rules.blocked == BLOCKER_OR_NEXT:
        return 1 << blocker | 1 << next_seat(rules, blocker)
    return int((1 << rules.players) - 1)


@inline
def _sole_side(rules: Options, seats: int) -> int:
    """The side that some seats are all on, or NO_SIDE."""
    sides = (seats | seats >> 2) & 3 if rules.partners else seats
    return pick((sides != 0) & (sides & sides - 1 == 0), lowest(sides), NO_SIDE)
