"""The records of the general kernel: the rules of a round, its ends, and its position."""

import numpy as np

from doublenine.engine.arrays import Record, ints
from doublenine.engine.intrinsics import pick
from doublenine.engine.jit import inline
from doublenine.engine.kernel.words import NEVER_DRAW, OUT

TOP, SEATS = 18, 12
# One more than there are numbers, for the end that Matador's blanks would answer.
NUMBERS = TOP + 2
HIGH = ints(high for high in range(TOP + 1) for _ in range(high + 1))
LOW = ints(low for high in range(TOP + 1) for low in range(high + 1))
TILES = len(HIGH)

# The row of the hands that has every tile off the table.
OFF_TABLE = SEATS
# Where a tile is, if no seat holds it. One that a seat has laid is at LAID_BY less that seat.
IN_BONEYARD, SET_ASIDE, LAID_BY = -1, -2, -3


def _record(numbers: str, *arrays: tuple[object, ...]) -> np.dtype[np.void]:
    return np.dtype([*((name, "i8") for name in numbers.split()), *arrays], align=True)


RULES = _record(
    # As in the compact kernel, and then those that only this one plays.
    """players partners hand_size doubles lead leader may_hand_over needs_double redeal_doubles
    stuck reserve multiple scoring blocked tie capicu capicu_doubles chuchazo round_bonus
    opening_bonus opening_bonus_mixed pass_bonus bonus_can_win counts_passes
    top tiles arms trains free_after_double matador keep_matadors equal_ends prize penalty
    double_blank out_bonus first_to_draw""",
    ("needed", "i8", SEATS),  # by side, the points during play that win the match at once
    ("lead_order", "i2", TILES),  # the first of these that a hand has must be led
)

ENDS = _record(
    # `places` must be filled on the double of `starred`; `covers` and `marked` are sets of trains.
    "total spinners has_double places starred covers marked clock",
    ("open", "i8", 3),  # by kind, the numbers that ends show
    ("counts", "i1", (3, NUMBERS)),  # by kind and number
    ("trains", "i1", SEATS + 1),  # the number that each shows; the Mexican train is the last
    ("ages", "u1", SEATS + 1),  # the `clock` when a train got its end; it ticks with each tile
)

STATE = _record(
    # A seat is `chaining`, or `free` after a double, as in the library; `left` counts the boneyard.
    "turn phase leader passes left laid first_tile chaining free may_chain",
    ("ends", ENDS),
    ("scores", "i8", SEATS),  # by side
    ("counts", "i8", SEATS + 1),
    ("pips", "i8", SEATS + 1),
    # By seat and the number of an end: what the seat's tiles that fit it would leave showing.
    # Matadors are apart, as the set of their halves.
    ("suits", "i4", (SEATS + 1, NUMBERS)),
    ("matadors", "i4", SEATS + 1),
    # The tells: by seat, the numbers that it was stuck on, has left showing and has covered.
    ("stuck", "i4", SEATS),
    ("shown", "i4", SEATS),
    ("covered", "i4", SEATS),
    ("holder", "i1", TILES),
    ("boneyard", "u1", TILES),  # the last of the `left` is drawn first
)


@inline
def is_over(state: Record) -> bool:
    return bool(state.phase >= OUT)


@inline
def can_draw(rules: Record, state: Record) -> bool:
    """Whether the boneyard has a tile that may ever be drawn."""
    return bool((rules.stuck != NEVER_DRAW) & (state.left > rules.reserve))


@inline
def tile_index(first: int, second: int) -> int:
    high = max(first, second)
    return (high * (high + 1) >> 1) + min(first, second)


@inline
def is_matador(rules: Record, first: int, second: int) -> bool:
    pips = first + second
    return bool(rules.matador and (pips == 0) | (pips == rules.top + 1))


@inline
def counterpart(rules: Record, number: int) -> int:
    """The half that joins an end of this number; and so too the end that such a half joins."""
    return pick(rules.matador, rules.top + 1 - number, number)


@inline
def flip(rules: Record, state: Record, row: int, first: int, second: int) -> None:
    """Add a tile to a row of the suits, or take it away if it is there."""
    if is_matador(rules, first, second):
        state.matadors[row] ^= 1 << first | 1 << second
    else:
        state.suits[row, counterpart(rules, first)] ^= 1 << second
        state.suits[row, counterpart(rules, second)] ^= (first != second) << first


@inline
def give(rules: Record, state: Record, seat: int, tile: int) -> None:
    """Put a tile in a hand. Taking it from the boneyard is the caller's business."""
    high, low = HIGH[tile], LOW[tile]
    flip(rules, state, seat, high, low)
    state.counts[seat] += 1
    state.pips[seat] += high + low
    state.holder[tile] = seat
