"""A round in progress, as a tuple of integers that can live in registers."""

from typing import NamedTuple

from doublenine.engine.intrinsics import popcount
from doublenine.engine.jit import inline
from doublenine.engine.kernel.compact.ends import Ends
from doublenine.engine.kernel.compact.hands import Hands, hand_of
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scores import Scores
from doublenine.engine.kernel.words import NEVER_DRAW, OUT


class State(NamedTuple):
    hands: Hands
    ends: Ends
    turn: int
    phase: int
    leader: int
    scores: Scores  # by side: points from the ends, and bonuses
    passes: int  # since the last tile, where the rules count them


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
