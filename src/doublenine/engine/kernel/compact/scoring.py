"""Who has won a finished round, and how many points."""

from typing import NamedTuple

from doublenine.engine.intrinsics import pick
from doublenine.engine.jit import inline
from doublenine.engine.kernel.compact.hands import hand_of
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scores import score_of
from doublenine.engine.kernel.compact.state import State
from doublenine.engine.kernel.compact.tiles import lightest_of, pips
from doublenine.engine.kernel.words import (
    BLOCKER_OR_NEXT,
    BLOCKER_WINS,
    LIGHTEST_SIDE,
    LIGHTEST_TILE_WINS,
    NO_SIDE,
    NOBODY_WINS,
    OUT,
    TARGET,
    award,
    last_to_lay,
    rivals,
    side_count,
    side_of,
    sole_side,
    tie_goes_to,
)

_MORE_THAN_ANY_HAND = 1000


class Outcome(NamedTuple):
    winner: int  # a side, or NO_SIDE
    award: int  # what it wins for the pips left, with the round's bonus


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
    return Outcome(winner, pips_won(rules, state, winner) + rules.round_bonus)


@inline
def pips_won(rules: KernelRules, state: State, side: int) -> int:
    own = pips(side_tiles(rules, state, side))
    return award(rules, own, pips(state.hands.held) - own)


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
    if state.phase == OUT:
        return side_of(rules, pick(state.turn == 0, rules.players, state.turn) - 1)
    by_sides = rules.partners & (rules.blocked == LIGHTEST_SIDE)
    by_blocker = (rules.blocked == BLOCKER_OR_NEXT) | (rules.tie == BLOCKER_WINS)
    blocker = last_to_lay(rules, state.turn, state.passes) if by_blocker else 0
    compared, fewest, tied = rivals(rules, blocker), _MORE_THAN_ANY_HAND, 0
    for seat in range(rules.players):
        if compared >> seat & 1:
            weight = pips(_weighed(rules, state, seat, by_sides))
            tied = pick(weight < fewest, 0, tied) | (weight <= fewest) << seat
            fewest = min(fewest, weight)
    if sole_side(rules, tied) == NO_SIDE:
        if rules.tie == LIGHTEST_TILE_WINS:
            tied = _with_lightest_tile(rules, state, tied)
        elif rules.tie != NOBODY_WINS:
            tied &= tie_goes_to(rules, state.leader, blocker)
    return sole_side(rules, tied)


@inline
def _weighed(rules: KernelRules, state: State, seat: int, by_sides: bool) -> int:
    return side_tiles(rules, state, seat & 1) if by_sides else hand_of(state.hands, seat)


@inline
def _with_lightest_tile(rules: KernelRules, state: State, seats: int) -> int:
    tiles = holders = 0
    for seat in range(rules.players):
        tiles |= hand_of(state.hands, seat) * (seats >> seat & 1)
    tiles = lightest_of(tiles)
    for seat in range(rules.players):
        holders |= (hand_of(state.hands, seat) & tiles != 0) << seat
    return holders
