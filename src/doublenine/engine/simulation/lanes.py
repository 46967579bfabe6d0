"""Rounds of simple rules, played side by side on the compact kernel.

Within one round each move must wait for the one before it, and neither a pass nor the end can be
predicted. Making a move in each of many rounds in turn keeps the processor busy.
"""

from itertools import product

import numpy as np

from doublenine.engine.arrays import Ints, Record, Records
from doublenine.engine.intrinsics import lowest, pick, popcount
from doublenine.engine.jit import inline
from doublenine.engine.kernel.chance import quickly_below
from doublenine.engine.kernel.compact.ends import fitting, plain_ends
from doublenine.engine.kernel.compact.hands import hand_of
from doublenine.engine.kernel.compact.moves import (
    BY_LOW,
    heaviest_joining,
    joining,
    nth_joining,
    tile_of,
)
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.state import State
from doublenine.engine.kernel.compact.storage import STATE_FIELDS, keep, kept
from doublenine.engine.kernel.compact.tiles import HIGH, LOW
from doublenine.engine.kernel.words import BLOCKED, FORK, LINE, OUT, next_seat
from doublenine.engine.simulation.rounds import Slice, choices_of

# A set of lanes is one word. A seat that is masked needs no check for a negative index.
LANES, _SEATS = 62, 16
# `fits` has the held tiles that fit, and none once the round is over. The `hands`, the `heavy`
# seats and the `last` to lay count the seats from the one that was on turn at first.
_NUMBERS = ("row", "rng", "fits", "heavy", "move", "last")
LANE = np.dtype([*STATE_FIELDS, *((name, "i8") for name in _NUMBERS), ("hands", "i8", _SEATS)])


def _changes() -> Ints:
    """By the rule for doubles and the move: what it adds to the ends' counts, the place of the
    count that it joins, and the bits of the numbers that it joins and shows."""
    table = np.zeros((2, 2 * BY_LOW, 4), np.int64)
    for tile, (high, low) in enumerate(zip(HIGH.tolist(), LOW.tolist(), strict=True)):
        for doubles, (joins, shows) in product((FORK, LINE), ((high, low), (low, high))):
            fresh = 1 + (doubles == FORK and joins == shows)
            added = (fresh << 4 * shows) - (1 << 4 * joins)
            change = added, 15 << 4 * joins, 1 << joins, 1 << shows
            table[doubles, tile + BY_LOW * (joins < shows)] = change
    return table


_CHANGES = _changes()


@inline
def enter(rules: KernelRules, part: Slice, lane: Record, state: State, row: int) -> None:
    """Put a round that has been led, and is not over, into a lane."""
    keep(lane, state)
    seat, heavy = state.turn, part.heavy_seats
    lane.row, lane.rng = row, choices_of(part, row)
    lane.heavy = (heavy | heavy << rules.players) >> seat
    lane.fits = fitting(state.ends) & state.hands.held
    for after in range(rules.players):
        lane.hands[after & _SEATS - 1], seat = hand_of(state.hands, seat), next_seat(rules, seat)


@inline
def play_all(rules: KernelRules, part: Slice, lanes: Records, count: int) -> None:
    """Play the first `count` lanes to their end. `going` and `able` are sets of lanes."""
    going, mover = (1 << count) - 1, 0
    while going:
        able, rest = 0, going
        while rest:
            lane, rest = rest & -rest, rest & rest - 1
            at = lanes[lowest(lane)]
            able |= pick(at.hands[mover] & at.fits != 0, lane, 0)
        # Two short loops overlap better than one long one.
        rest = able
        while rest:
            _choose(part, lanes[lowest(rest)], mover)
            rest &= rest - 1
        while able:
            lane, able = able & -able, able & able - 1
            at = lanes[lowest(lane)]
            _lay(rules, at, mover)
            going ^= pick(at.fits == 0, lane, 0)
        mover = next_seat(rules, mover) & _SEATS - 1


@inline
def leave(rules: KernelRules, lane: Record) -> State:
    """The finished round of a lane that has been played."""
    turn = lane.turn + lane.last + 1
    lane.turn = pick(turn >= rules.players, turn - rules.players, turn)
    lane.phase = pick(lane.hands[lane.last & _SEATS - 1] == 0, OUT, BLOCKED)
    return kept(lane)


@inline
def _choose(part: Slice, at: Record, mover: int) -> None:
    high, low = joining(at.hands[mover], at.plain)
    move = 0
    if part.random_seats:
        rank, at.rng = quickly_below(at.rng, popcount(high) + popcount(low))
        move = nth_joining(high, low, rank)
    if part.heavy_seats:
        move = pick(at.heavy >> mover & 1 == 1, heaviest_joining(high, low), move)
    at.move = move


@inline
def _lay(rules: KernelRules, at: Record, mover: int) -> None:
    hand, move = at.hands[mover], at.move
    change, tile = _CHANGES[rules.doubles & 1, move & 2 * BY_LOW - 1], 1 << tile_of(move)
    at.counts = counts = at.counts + change[0]
    at.plain = numbers = at.plain ^ pick(counts & change[1] == 0, change[2], 0) | change[3]
    at.hands[mover], at.held, at.last = hand ^ tile, at.held ^ tile, mover
    at.fits = pick(hand == tile, 0, at.held & fitting(plain_ends(counts, numbers)))
