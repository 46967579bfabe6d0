"""Moves as small integers, and the legal ones as sets of tiles.

A move that lays a tile is the tile, plus BY_LOW if its low half joins, plus 128 times the kind of
end. A double, and a lead, count as joining by the high half.
"""

from typing import NamedTuple

from doublenine.engine.arrays import ints
from doublenine.engine.intrinsics import highest, lowest, nth_bit, pick, popcount
from doublenine.engine.jit import inline
from doublenine.engine.kernel.compact.ends import all_plain
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.state import State, can_draw, own_hand
from doublenine.engine.kernel.compact.tiles import (
    ALL_NUMBERS,
    DOUBLES,
    FITS_HIGH,
    FITS_LOW,
    HIGH,
    LOW,
    TILES,
    heaviest_of,
    lightest_of,
)
from doublenine.engine.kernel.words import (
    ANY_LEADS,
    HAS_DRAWN,
    HIGHEST_LEADS,
    LEADING,
    PLAYING,
    SIDE,
    TIP,
)

BY_LOW = 64
ON_SIDE, ON_TIP = 128 * SIDE, 128 * TIP
PASS_CODE, DRAW_CODE, PARTNER_CODE = range(384, 387)
NO_MOVE = -1
MOST_MOVES = 3 * 2 * TILES

_PADDING = [0] * (BY_LOW - TILES)
_JOINS = ints([*HIGH, *_PADDING, *LOW, *_PADDING])


class Moves(NamedTuple):
    """The tiles that may be laid, by the half that joins and the kind of end."""

    high: int
    low: int
    side_high: int
    side_low: int
    tip_high: int
    tip_low: int
    spoken: int  # PASS_CODE, DRAW_CODE, PARTNER_CODE or NO_MOVE


@inline
def laying(tile: int, by_low: bool, kind: int) -> int:
    return tile + BY_LOW * by_low + (kind << 7)


@inline
def tile_of(move: int) -> int:
    return move & 63


@inline
def joins_of(move: int) -> int:
    return int(_JOINS[move & 127])


@inline
def shows_of(move: int) -> int:
    return int(_JOINS[move & 127 ^ BY_LOW])


@inline
def kind_of(move: int) -> int:
    return move >> 7


@inline
def opening_tile(rules: KernelRules, held: int) -> int:
    """The tile that must be led, where the rules name one."""
    doubles = held & DOUBLES
    if rules.lead == HIGHEST_LEADS:
        return highest(doubles if doubles else heaviest_of(held))
    return lowest(doubles if doubles else lightest_of(held))


@inline
def legal_moves(rules: KernelRules, state: State) -> Moves:
    """The moves of a round that is not over. Those with the same effect are listed once."""
    hand, ends = own_hand(state), state.ends
    if state.phase < PLAYING:
        if rules.lead != ANY_LEADS:
            return Moves(1 << opening_tile(rules, hand), 0, 0, 0, 0, 0, NO_MOVE)
        hands_over = rules.may_hand_over & (state.phase == LEADING)
        return Moves(hand, 0, 0, 0, 0, 0, pick(hands_over, PARTNER_CODE, NO_MOVE))
    high, low = joining(hand, ends.plain)
    side_high = side_low = tip_high = tip_low = 0
    if not all_plain(rules):
        side_high, side_low = joining(hand, ends.sides)
        tip_high, tip_low = joining(hand, ends.tips)
    stuck = high | low | side_high | side_low | tip_high | tip_low == 0
    spoken = pick(stuck, stuck_move(rules, state), NO_MOVE)
    return Moves(high, low, side_high, side_low, tip_high, tip_low, spoken)


@inline
def joining(hand: int, numbers: int) -> tuple[int, int]:
    """The tiles that join one of some numbers by their high half, and by their low half."""
    numbers &= ALL_NUMBERS
    return hand & int(FITS_HIGH[numbers]), hand & int(FITS_LOW[numbers])


@inline
def stuck_move(rules: KernelRules, state: State) -> int:
    """What the seat to move must do if no tile of its own fits."""
    return pick(can_draw(rules, state.hands) & (state.phase != HAS_DRAWN), DRAW_CODE, PASS_CODE)


@inline
def playable(moves: Moves) -> int:
    """The tiles that may be laid somewhere."""
    return moves.high | moves.low | _on_doubles(moves)


@inline
def only(moves: Moves, tiles: int) -> Moves:
    """Those of the moves that lay one of some tiles."""
    return Moves(
        moves.high & tiles,
        moves.low & tiles,
        moves.side_high & tiles,
        moves.side_low & tiles,
        moves.tip_high & tiles,
        moves.tip_low & tiles,
        NO_MOVE,
    )


@inline
def move_count(moves: Moves) -> int:
    count = popcount(moves.high) + popcount(moves.low) + (moves.spoken != NO_MOVE)
    if _on_doubles(moves):
        count += popcount(moves.side_high) + popcount(moves.side_low)
        count += popcount(moves.tip_high) + popcount(moves.tip_low)
    return count


@inline
def nth_move(moves: Moves, rank: int) -> int:
    """The move of a rank below `move_count`. Moves rank in the order of their numbers."""
    plain = popcount(moves.high) + popcount(moves.low)
    if rank < plain:
        return nth_joining(moves.high, moves.low, rank)
    rank -= plain
    on_sides = popcount(moves.side_high) + popcount(moves.side_low)
    if rank < on_sides:
        return ON_SIDE + nth_joining(moves.side_high, moves.side_low, rank)
    rank -= on_sides
    if rank < popcount(moves.tip_high) + popcount(moves.tip_low):
        return ON_TIP + nth_joining(moves.tip_high, moves.tip_low, rank)
    return moves.spoken


@inline
def nth_joining(high: int, low: int, rank: int) -> int:
    """The move of a rank among those on plain ends."""
    highs = popcount(high)
    by_low = rank >= highs
    tile = lowest(nth_bit(pick(by_low, low, high), pick(by_low, rank - highs, rank)))
    return tile + BY_LOW * by_low


@inline
def heaviest_move(moves: Moves) -> int:
    """Where a tile fits: the heaviest, laid to show the most, on the first kind of end for it."""
    high, low = (
        moves.high | moves.side_high | moves.tip_high,
        moves.low | moves.side_low | moves.tip_low,
    )
    move = heaviest_joining(high, low)
    by_low, bit = move >= BY_LOW, 1 << tile_of(move)
    on_side = pick(pick(by_low, moves.side_low, moves.side_high) & bit != 0, ON_SIDE, ON_TIP)
    return move + pick(pick(by_low, moves.low, moves.high) & bit != 0, 0, on_side)


@inline
def heaviest_joining(high: int, low: int) -> int:
    """`heaviest_move` among those on plain ends. A tile that joins by its low half shows more."""
    tiles = heaviest_of(high | low)
    return pick(low & tiles != 0, highest(low & tiles) + BY_LOW, lowest(high & tiles))


@inline
def _on_doubles(moves: Moves) -> int:
    return moves.side_high | moves.side_low | moves.tip_high | moves.tip_low
