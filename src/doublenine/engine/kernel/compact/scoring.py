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
    Terms,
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
def side_tiles(terms: Terms, state: State, side: int) -> int:
    hands = state.hands
    # Partners' seats have the same last binary digit.
    return hands.held & (hands.ones ^ side - 1) if terms.partners else hand_of(hands, side)


@inline
def settle(terms: Terms, state: State) -> Outcome:
    if state.phase == TARGET:
        return Outcome(NO_SIDE, 0)
    winner = _winner(terms, state)
    if winner == NO_SIDE:
        return Outcome(NO_SIDE, 0)
    own = pips(side_tiles(terms, state, winner))
    return Outcome(winner, award(terms, own, pips(state.hands.held) - own))


@inline
def award(terms: Terms, own: int, others: int) -> int:
    """What a side wins, from its own pips and the sum of the other sides'."""
    points = others
    if terms.scoring == NET:
        points -= own
    elif terms.scoring == EACH:
        points -= own * (side_count(terms) - 1)
    elif terms.scoring == ALL:
        points += own
    if terms.multiple:
        points = (points + terms.multiple // 2) // terms.multiple * terms.multiple
    return max(points, 0)


@inline
def points_of(state: State, outcome: Outcome, side: int) -> int:
    """All that a side has scored in the round."""
    return score_of(state.scores, side) + outcome.award * (side == outcome.winner)


@inline
def margin(terms: Terms, state: State, seat: int) -> float:
    """The points of a seat's side in a finished round, less the mean of the other sides'."""
    outcome, sides = settle(terms, state), side_count(terms)
    everyone = 0
    for side in range(sides):
        everyone += points_of(state, outcome, side)
    own = points_of(state, outcome, side_of(terms, seat))
    return own - (everyone - own) / (sides - 1)


@inline
def _winner(terms: Terms, state: State) -> int:
    by_sides = terms.lightest_side & (state.phase != OUT)
    fewest, tied = _MORE_THAN_ANY_HAND, 0
    for seat in range(terms.players):
        tiles = _weighed(terms, state, seat, by_sides)
        weight = pips(tiles) - (tiles == 0)  # going out beats holding the double blank
        tied = pick(weight < fewest, 0, tied) | (weight <= fewest) << seat
        fewest = min(fewest, weight)
    if _sole_side(terms, tied) == NO_SIDE:
        if terms.tie == LEADER_WINS:
            tied &= pick(terms.partners, 0b101, 1) << side_of(terms, state.leader)
        elif terms.tie == LIGHTEST_TILE_WINS:
            tied = _with_lightest_tile(terms, state, tied)
    return _sole_side(terms, tied)


@inline
def _weighed(terms: Terms, state: State, seat: int, by_sides: bool) -> int:
    return side_tiles(terms, state, seat & 1) if by_sides else hand_of(state.hands, seat)


@inline
def _sole_side(terms: Terms, seats: int) -> int:
    sides = (seats | seats >> 2) & 3 if terms.partners else seats
    return pick((sides != 0) & (sides & sides - 1 == 0), lowest(sides), NO_SIDE)


@inline
def _with_lightest_tile(terms: Terms, state: State, seats: int) -> int:
    tiles = holders = 0
    for seat in range(terms.players):
        tiles |= hand_of(state.hands, seat) * (seats >> seat & 1)
    tiles = lightest_of(tiles)
    for seat in range(terms.players):
        holders |= (hand_of(state.hands, seat) & tiles != 0) << seat
    return holders
