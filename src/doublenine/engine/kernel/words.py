"""What both kernels share: the words of the options as numbers, and seats and sides."""

from typing import Any, TypeAlias

from doublenine.engine.intrinsics import pick
from doublenine.engine.jit import inline

# Either kernel's rules: a tuple or a NumPy record, with the same names for the same options.
Options: TypeAlias = Any

FORK, LINE, SPINNER, SPINNERS, FOOT, COVERED = range(6)
HIGHEST_LEADS, LOWEST_LEADS, ANY_LEADS, DOUBLE_LEADS = range(4)
NEVER_DRAW, DRAW_UNTIL_FIT, DRAW_ONE = range(3)
NET, GROSS, EACH, ALL = range(4)
LIGHTEST_HAND, LIGHTEST_SIDE, BLOCKER_OR_NEXT = range(3)
NOBODY_WINS, LIGHTEST_TILE_WINS, LEADER_WINS, BLOCKER_WINS = range(4)
NO_SEAT = NO_SIDE = -1

# The kinds of end that differ in effect.
PLAIN, SIDE, TIP = range(3)
# The phases of a round, in order. A lead is HANDED_OVER once; a seat HAS_DRAWN its one tile.
LEADING, HANDED_OVER, PLAYING, HAS_DRAWN, OUT, BLOCKED, TARGET = range(7)


@inline
def side_count(rules: Options) -> int:
    return pick(rules.partners, 2, rules.players)


@inline
def side_of(rules: Options, seat: int) -> int:
    """A side is named after its first seat."""
    return seat & 1 if rules.partners else seat


@inline
def next_seat(rules: Options, seat: int) -> int:
    return pick(seat + 1 == rules.players, 0, seat + 1)


@inline
def deal_stands(rules: Options, most_doubles: int) -> bool:
    """Whether a deal is played, given the most doubles that one hand has."""
    too_many = 0 < rules.redeal_doubles <= most_doubles
    return not (too_many or (rules.needs_double != 0 and most_doubles == 0))
