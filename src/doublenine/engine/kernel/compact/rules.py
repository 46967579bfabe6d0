"""The rules of one round and its place in the match, as plain integers."""

from typing import NamedTuple

from doublenine.engine.jit import inline
from doublenine.engine.kernel.compact.scores import Scores
from doublenine.engine.kernel.words import NEVER_DRAW, SPINNER


class KernelRules(NamedTuple):
    stuck: int
    multiple: int  # ends that add up to a multiple of this score at once; 0 if they never do
    has_bonuses: bool  # during play or for going out
    counts_passes: bool  # a bonus, or who blocked, depends on the passes since the last tile
    doubles: int
    players: int
    partners: bool
    tiles: int  # the whole set
    hand_size: int
    lead: int
    leader: int  # who leads, where any tile may be led; NO_SEAT draws lots
    may_hand_over: bool  # the lead may be handed to the partner
    needs_double: bool  # a deal without a double is dealt again
    redeal_doubles: int  # so is one with this many in a hand; 0 for no limit
    reserve: int
    scoring: int
    blocked: int
    tie: int
    capicu: int
    capicu_doubles: bool
    chuchazo: int
    round_bonus: int
    opening_bonus: int
    opening_bonus_mixed: int
    pass_bonus: int
    bonus_can_win: bool
    needed: Scores  # by side, the points during play that win the match at once


@inline
def is_simple(rules: KernelRules) -> bool:
    """Whether nothing is drawn or scored during play, and all ends of one number are alike."""
    extras = rules.multiple | rules.has_bonuses | rules.counts_passes
    return (rules.doubles < SPINNER) & (rules.stuck == NEVER_DRAW) & (extras == 0)


@inline
def as_simple(rules: KernelRules) -> KernelRules:
    """Simple rules with what makes them so as constants, so that the compiler drops the rest."""
    return KernelRules(NEVER_DRAW, 0, False, False, rules.doubles & 1, *rules[5:])
