"""Version 1 of what a seat knows, as a row of numbers. Trained models depend on it.

The batch runs this compiled; the encoder of a `View` runs the same code as plain Python.
"""

from itertools import accumulate

import numpy as np

from doublenine.engine.arrays import Ints, Singles
from doublenine.engine.intrinsics import lowest, popcount
from doublenine.engine.jit import inline
from doublenine.engine.kernel.compact.bridge import coded_history, from_view
from doublenine.engine.kernel.compact.ends import plain_count
from doublenine.engine.kernel.compact.hands import hand_of
from doublenine.engine.kernel.compact.moves import DRAW_CODE, PASS_CODE, tile_of
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.state import State
from doublenine.engine.kernel.compact.tiles import NUMBERS, TILES
from doublenine.engine.kernel.options import stuck_at_start
from doublenine.engine.kernel.words import HAS_DRAWN
from doublenine.rules.ruleset import Rules
from doublenine.rules.view import View

COMMON_FIELDS = {
    "hand": TILES,
    "lead": TILES,
    "ends": NUMBERS,
    "sides": NUMBERS,
    "tips": NUMBERS,
    "boneyard": 1,
    "has_drawn": 1,
}
SEAT_FIELDS = {"laid": TILES, "lacks": NUMBERS, "count": 1, "turn": 1, "total": 1}
_HAND, _LEAD, _ENDS, _SIDES, _TIPS, _BONEYARD, _HAS_DRAWN, _SEATS = accumulate(
    COMMON_FIELDS.values(), initial=0
)
_LAID, _LACKS, _COUNT, _TURN, _TOTAL, _SEAT_WIDTH = accumulate(SEAT_FIELDS.values(), initial=0)

# Notes hold what the state forgets: a row a seat, with these columns.
LAID, LED, LACKS, TILES_HELD, TOTAL = range(5)
NOTE_COLUMNS = 5


def observation_size(players: int) -> int:
    return _SEATS + players * _SEAT_WIDTH


def field_widths(rules: Rules) -> dict[str, int]:
    """The fields in their order."""
    seats = range(rules.players)
    return COMMON_FIELDS | {f"{name}_{k}": n for k in seats for name, n in SEAT_FIELDS.items()}


def encode(view: View) -> Singles:
    rules, state = from_view(view)
    notes = np.zeros((rules.players, NOTE_COLUMNS), np.int64)
    notes[:, TILES_HELD], notes[:, TOTAL] = view.counts, view.totals
    notes[:, LACKS] = stuck_at_start(view)
    for event, move in zip(view.history, coded_history(view), strict=True):
        note_move(notes, event.seat, move, sum(1 << end for end in set(event.ends)))
    for place, laid in enumerate(view.start.table.tiles if view.start else ()):
        notes[0, LED] |= laid.tile.bit * (place == 0)
        if laid.seat is not None:
            notes[laid.seat, LAID] |= laid.tile.bit
    row = np.zeros(observation_size(rules.players), np.float32)
    observe(rules, state, notes, view.seat or 0, row)
    # Not every tile of a position need have a seat that laid it.
    row[_BONEYARD] = view.boneyard_size
    return row


@inline
def note_move(notes: Ints, seat: int, move: int, open_numbers: int) -> None:
    if move < PASS_CODE:
        notes[seat, LAID] |= 1 << tile_of(move)
        if not open_numbers:
            notes[seat, LED] = notes[seat, LAID]
    elif move == PASS_CODE:
        notes[seat, LACKS] |= open_numbers
    elif move == DRAW_CODE:
        # The new tile may show any number that the seat lacked before.
        notes[seat, LACKS] = open_numbers


@inline
def observe(rules: KernelRules, state: State, notes: Ints, seat: int, row: Singles) -> None:
    """Fill a row of zeros. Of the hands in `state`, only the seat's own is read."""
    ends, undealt = state.ends, popcount(rules.tiles)
    _mark(row, _HAND, hand_of(state.hands, seat))
    for number in range(NUMBERS):
        twice = 1 << number | 1 << NUMBERS + number
        row[_ENDS + number] = plain_count(ends, number)
        row[_SIDES + number] = popcount(ends.sides & twice)
        row[_TIPS + number] = popcount(ends.tips & twice)
    for place in range(rules.players):
        other, start = (seat + place) % rules.players, _SEATS + place * _SEAT_WIDTH
        _mark(row, _LEAD, notes[other, LED])
        _mark(row, start + _LAID, notes[other, LAID])
        _mark(row, start + _LACKS, notes[other, LACKS])
        row[start + _COUNT] = notes[other, TILES_HELD]
        row[start + _TURN] = other == state.turn
        row[start + _TOTAL] = notes[other, TOTAL]
        undealt -= notes[other, TILES_HELD] + popcount(notes[other, LAID])
    row[_BONEYARD] = undealt
    row[_HAS_DRAWN] = state.phase == HAS_DRAWN


@inline
def _mark(row: Singles, start: int, members: int) -> None:
    while members:
        row[start + lowest(members)] = 1
        members &= members - 1
