"""What both kernels share: the words of the options as numbers, seats and sides, and the award."""

from typing import Any, TypeAlias

from doublenine.engine.intrinsics import lowest, pick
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
def last_to_lay(rules: Options, turn: int, passes: int) -> int:
    """The seat that laid the last tile, in a game where the seats take turns in order."""
    return int((turn - passes - 1) % rules.players)


@inline
def rivals(rules: Options, blocker: int) -> int:
    """The seats whose hands are compared in a blocked round."""
    if rules.blocked == BLOCKER_OR_NEXT:
        return 1 << blocker | 1 << next_seat(rules, blocker)
    return int((1 << rules.players) - 1)


@inline
def tie_goes_to(rules: Options, leader: int, blocker: int) -> int:
    """The seats that a tie favours, where the rules go by who led or who blocked."""
    seat = pick(rules.tie == LEADER_WINS, leader, blocker)
    return pick(rules.partners, 0b101, 1) << side_of(rules, seat)


@inline
def sole_side(rules: Options, seats: int) -> int:
    """The side that some seats are all on, or NO_SIDE."""
    sides = (seats | seats >> 2) & 3 if rules.partners else seats
    return pick((sides != 0) & (sides & sides - 1 == 0), lowest(sides), NO_SIDE)


@inline
def bonus_given(rules: Options, bonus: int, needed: int) -> int:
    """What a bonus during play is worth to a side that still needs so many points."""
    return pick((bonus < needed) | (rules.bonus_can_win != 0), bonus, 0)
