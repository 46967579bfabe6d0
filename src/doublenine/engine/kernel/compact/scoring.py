"""Who has won a finished round, and how many points."""

from typing import NamedTuple

from doublenine.engine.intrinsics import lowest, pick
from doublenine.engine.jit import inline
from doublenine.engine.kernel.compact.hands import hand_of
from doublenine.engine.kernel.compact.rules import (
    ALL,
    EACH,
    LEADER_WINS,
    LIGHTEST_TILE_WINS,
    NET,
    KernelRules,
    side_count,
    side_of,
)
from doublenine.engine.kernel.compact.scores import score_of
from doublenine.engine.kernel.compact.state import OUT, TARGET, State
from doublenine.engine.kernel.compact.tiles import lightest_of, pips

NO_SIDE = -1
_MORE_THAN_ANY_HAND = 1000


class Outcome(NamedTuple):
    winner: int  # a side, or NO_SIDE
    award: int  # what it wins for the pips left


@inline
def side_tiles(rules: KernelRules, state: State, side: int) -> int:
    hands = state.hands
    # Partners' seats have the same last binary digit.
    return hands.held & (hands.ones ^ side - 1) if rules.partners else hand_of(hands, side)


@inline
def settle(rules: KernelRules, state: State) -> Outcome:
    if state.phase == TARGET:
        return Outcome(NO_SIDE, 0)
    winner = _winner(rules, state)
    if winner == NO_SIDE:
        return Outcome(NO_SIDE, 0)
    own = pips(side_tiles(rules, state, winner))
    return Outcome(winner, award(rules, own, pips(state.hands.held) - own))


@inline
def award(rules: KernelRules, own: int, others: int) -> int:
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
def points_of(state: State, outcome: Outcome, side: int) -> int:
    """All that a side has scored in the round."""
    return score_of(state.scores, side) + outcome.award * (side == outcome.winner)


@inline
def margin(rules: KernelRules, state: State, seat: int) -> float:
    """The points of a seat's side in a finished round, less the mean of the other sides'."""
    outcome, sides = settle(rules, state), side_count(rules)
    everyone = 0
    for side in range(sides):
        everyone += points_of(state, outcome, side)
    own = points_of(state, outcome, side_of(rules, seat))
    return own - (everyone - own) / (sides - 1)


@inline
def _winner(rules: KernelRules, state: State) -> int:
    by_sides = rules.lightest_side & (state.phase != OUT)
    fewest, tied = _MORE_THAN_ANY_HAND, 0
    for seat in range(rules.players):
        tiles = _weighed(rules, state, seat, by_sides)
        weight = pips(tiles) - (tiles == 0)  # going out beats holding the double blank
        tied = pick(weight < fewest, 0, tied) | (weight <= fewest) << seat
        fewest = min(fewest, weight)
    if _sole_side(rules, tied) == NO_SIDE:
        if rules.tie == LEADER_WINS:
            tied &= pick(rules.partners, 0b101, 1) << side_of(rules, state.leader)
        elif rules.tie == LIGHTEST_TILE_WINS:
            tied = _with_lightest_tile(rules, state, tied)
    return _sole_side(rules, tied)


@inline
def _weighed(rules: KernelRules, state: State, seat: int, by_sides: bool) -> int:
    return side_tiles(rules, state, seat & 1) if by_sides else hand_of(state.hands, seat)


@inline
def _sole_side(rules: KernelRules, seats: int) -> int:
    sides = (seats | seats >> 2) & 3 if rules.partners else seats
    return pick((sides != 0) & (sides & sides - 1 == 0), lowest(sides), NO_SIDE)


@inline
def _with_lightest_tile(rules: KernelRules, state: State, seats: int) -> int:
    tiles = holders = 0
    for seat in range(rules.players):
        tiles |= hand_of(state.hands, seat) * (seats >> seat & 1)
    tiles = lightest_of(tiles)
    for seat in range(rules.players):
        holders |= (hand_of(state.hands, seat) & tiles != 0) << seat
    return holders
