"""Who has won a finished round, and how many points."""

from typing import NamedTuple

from doublenine.engine.jit import inline
from doublenine.engine.kernel.compact.hands import hand_of
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scores import score_of
from doublenine.engine.kernel.compact.state import State
from doublenine.engine.kernel.compact.tiles import lightest_of, pips
from doublenine.engine.kernel.scoring import ahead_by, award, winner
from doublenine.engine.kernel.words import NO_SIDE, TARGET, side_count, side_of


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
    side = winner(rules, state, _weigh, _with_lightest_tile)
    if side == NO_SIDE:
        return Outcome(NO_SIDE, 0)
    return Outcome(side, pips_won(rules, state, side) + rules.round_bonus)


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
    outcome, everyone = settle(rules, state), 0
    for side in range(side_count(rules)):
        everyone += points_of(state, outcome, side)
    return ahead_by(rules, points_of(state, outcome, side_of(rules, seat)), everyone)


@inline
def _weigh(rules: KernelRules, state: State, seat: int, with_partner: bool) -> int:
    return pips(side_tiles(rules, state, seat & 1) if with_partner else hand_of(state.hands, seat))


@inline
def _with_lightest_tile(rules: KernelRules, state: State, seats: int) -> int:
    tiles = holders = 0
    for seat in range(rules.players):
        tiles |= hand_of(state.hands, seat) * (seats >> seat & 1)
    tiles = lightest_of(tiles)
    for seat in range(rules.players):
        holders |= (hand_of(state.hands, seat) & tiles != 0) << seat
    return holders
