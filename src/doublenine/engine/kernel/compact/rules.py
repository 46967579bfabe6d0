"""The rules of one round and its place in the match, as plain integers."""

from typing import NamedTuple

from doublenine.engine.intrinsics import pick
from doublenine.engine.jit import inline
from doublenine.engine.kernel.compact.scores import Scores

FORK, LINE, SPINNER, SPINNERS = range(4)
HIGHEST_LEADS, LOWEST_LEADS, ANY_LEADS = range(3)
NEVER_DRAW, DRAW_UNTIL_FIT, DRAW_ONE = range(3)
NET, GROSS, EACH, ALL = range(4)
NOBODY_WINS, LIGHTEST_TILE_WINS, LEADER_WINS = range(3)
NO_SEAT = -1


class KernelRules(NamedTuple):
    players: int
    partners: bool
    tiles: int  # the whole set
    hand_size: int
    doubles: int
    lead: int
    leader: int  # who leads, where any tile may be led; NO_SEAT draws lots
    may_hand_over: bool  # the lead may be handed to the partner
    needs_double: bool  # a deal without a double is dealt again
    redeal_doubles: int  # so is one with this many in a hand; 0 for no limit
    stuck: int
    reserve: int
    multiple: int  # ends that add up to a multiple of this score at once; 0 if they never do
    scoring: int
    lightest_side: bool  # a blocked round goes to the lightest side, not the lightest hand
    tie: int
    capicu: int
    chuchazo: int
    needed: Scores  # by side, the points during play that win the match at once


@inline
def side_count(rules: KernelRules) -> int:
    return 2 if rules.partners else rules.players


@inline
def side_of(rules: KernelRules, seat: int) -> int:
    """A side is named after its first seat."""
    return seat & 1 if rules.partners else seat


@inline
def next_seat(rules: KernelRules, seat: int) -> int:
    return pick(seat + 1 == rules.players, 0, seat + 1)


@inline
def is_simple(rules: KernelRules) -> bool:
    """Whether nothing is drawn or scored during play, and all ends of one number are alike."""
    extras = rules.multiple | rules.capicu | rules.chuchazo
    return (rules.doubles < SPINNER) & (rules.stuck == NEVER_DRAW) & (extras == 0)
