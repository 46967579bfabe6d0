"""A round in progress, as a tuple of integers that can live in registers."""

from typing import NamedTuple

from doublenine.engine.intrinsics import popcount
from doublenine.engine.jit import inline
from doublenine.engine.kernel.compact.ends import Ends
from doublenine.engine.kernel.compact.hands import Hands, hand_of
from doublenine.engine.kernel.compact.rules import NEVER_DRAW, KernelRules
from doublenine.engine.kernel.compact.scores import Scores

# The phases of a round, in order. A lead is HANDED_OVER once; a seat HAS_DRAWN its one tile.
LEADING, HANDED_OVER, PLAYING, HAS_DRAWN, OUT, BLOCKED, TARGET = range(7)


class State(NamedTuple):
    hands: Hands
    ends: Ends
    turn: int
    phase: int
    leader: int
    scores: Scores  # by side: points from the ends, and bonuses for going out


@inline
def is_over(state: State) -> bool:
    return state.phase >= OUT


@inline
def own_hand(state: State) -> int:
    """The hand of the seat to move."""
    return hand_of(state.hands, state.turn)


@inline
def can_draw(rules: KernelRules, hands: Hands) -> bool:
    """Whether the boneyard has a tile that may ever be drawn."""
    return (rules.stuck != NEVER_DRAW) & (popcount(hands.boneyard) > rules.reserve)


@inline
def with_hands(state: State, hands: Hands) -> State:
    return State(hands, state.ends, state.turn, state.phase, state.leader, state.scores)
