"""Examples for the deep network: choices in Cuban self-play, with every likely move played out."""

from typing import NamedTuple

import numpy as np

from doublenine.engine.arrays import Ints, Singles
from doublenine.engine.jit import inline, kernel, shared
from doublenine.engine.kernel.chance import below, stream, uniform
from doublenine.engine.kernel.compact.deal import deal
from doublenine.engine.kernel.compact.moves import PARTNER_CODE, legal_moves, move_count
from doublenine.engine.kernel.compact.play import play
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scoring import margin
from doublenine.engine.kernel.compact.state import State, is_over
from doublenine.engine.search.compact.deep import WIDEST_GAP
from doublenine.engine.search.compact.inputs import (
    INPUTS,
    SEATS,
    Reading,
    note,
    weigh_tiles,
    write_inputs,
)
from doublenine.engine.search.compact.policy import (
    PolicyBuffers,
    play_on,
    preferred_move,
    tile_moves,
    weigh_moves,
)
from doublenine.engine.search.compact.tells import observe
from doublenine.engine.search.network import soften
from doublenine.engine.search.styles import CONVENTIONAL_SEATS, SKILLED, style_of
from training.gradient import other_seats

# Seats play with some chance in their choices, and in some rounds one side just sheds pips.
COOLEST, WARMEST, PLAIN_SHARE, HAND_OVER_SHARE = 0.3, 1.3, 0.1, 0.2
CONVENTIONAL_SHARE = 0.5
MOST_ROWS_A_CHOICE = 24


class Examples(NamedTuple):
    """A row a move. Moves of one choice share a number in `choices`."""

    inputs: Singles
    choices: Ints
    gaps: Singles  # how far the small network puts the move behind its best
    margins: Singles
    moves: Ints

    def only(self, rows: slice | Ints) -> "Examples":
        return Examples(*(part[rows] for part in self))  # type: ignore[arg-type]


def new_examples(rows: int) -> Examples:
    gaps, margins = np.zeros(rows, np.float32), np.zeros(rows, np.float32)
    inputs, (choices, moves) = np.zeros((rows, INPUTS), np.float32), np.zeros((2, rows), np.int64)
    return Examples(inputs, choices, gaps, margins, moves)


@kernel
def fill(
    rules: KernelRules,
    buffers: PolicyBuffers,
    imagined: PolicyBuffers,
    reading: Reading,
    seed: int,
    examples: Examples,
) -> int:
    """Play rounds until the examples are nearly full, and return how many rows were written."""
    row = choice = 0
    rng = stream(seed, 0)
    while True:
        state, rng = deal(rules, rng)
        lot, rng = uniform(rng)
        learner, rng = below(rng, SEATS)
        styles = other_seats(rules, learner) * (lot < PLAIN_SHARE)
        if not styles:
            styles, rng = with_conventions(learner, rng)
        lot, rng = uniform(rng)
        temperature = COOLEST + lot * (WARMEST - COOLEST)
        forget(buffers, reading)
        while not is_over(state):
            if row + MOST_ROWS_A_CHOICE > len(examples.gaps):
                return row
            legal = legal_moves(rules, state)
            count = move_count(tile_moves(legal))
            if count < 2 or style_of(styles, state.turn) != SKILLED:
                move = preferred_move(rules, state, buffers, styles)
            else:
                best, first = weigh_moves(rules, state, tile_moves(legal), buffers), row
                row = write_choice(rules, state, best, buffers, reading, examples, first, choice)
                for each in range(first, row):
                    for seat in range(SEATS):
                        imagined.tells[seat] = buffers.tells[seat]
                    end = play_on(rules, state, examples.moves[each], imagined, styles, rng)
                    examples.margins[each] = margin(rules, end, state.turn)
                row, choice = (row, choice + 1) if row > first + 1 else (first, choice)
                soften(buffers.worths, count, best, temperature)
                lot, rng = uniform(rng)
                move = buffers.moves[best]
                for rank in range(count):
                    move = buffers.moves[rank] if 0 <= lot < buffers.worths[rank] else move
                    lot -= buffers.worths[rank]
                lot, rng = uniform(rng)
                hands_over = legal.spoken == PARTNER_CODE and lot < HAND_OVER_SHARE
                move = PARTNER_CODE if hands_over else move
            observe(buffers.tells, state, move)
            note(reading.notes, state, move)
            state = play(rules, state, move)


@shared
def with_conventions(learner: int, rng: int) -> tuple[int, int]:
    """In a share of the rounds, the learner's partner, opponents or both play as people do."""
    lot, rng = uniform(rng)
    partner, opponents, share = 1 << (learner ^ 2), 0b1010 >> (learner & 1), CONVENTIONAL_SHARE
    seats = partner * (lot < share * 2 / 3) | opponents * (share / 3 <= lot < share)
    return seats << CONVENTIONAL_SEATS, rng


@shared
def write_choice(
    rules: KernelRules,
    state: State,
    best: int,
    buffers: PolicyBuffers,
    reading: Reading,
    examples: Examples,
    row: int,
    choice: int,
) -> int:
    """Write all but the margins of the likely moves in the buffers, and return the next row."""
    legal = legal_moves(rules, state)
    count = move_count(tile_moves(legal))
    buffers.moves[count], buffers.worths[count] = PARTNER_CODE, buffers.worths[best]
    weigh_tiles(state, reading)
    for rank in range(count + (legal.spoken == PARTNER_CODE)):
        gap, move = buffers.worths[best] - buffers.worths[rank], buffers.moves[rank]
        if gap < WIDEST_GAP:
            write_inputs(state, reading, move, gap, examples.inputs[row])
            examples.choices[row], examples.gaps[row], examples.moves[row] = choice, gap, move
            row += 1
    return row


@inline
def forget(buffers: PolicyBuffers, reading: Reading) -> None:
    for seat in range(SEATS):
        buffers.tells[seat] = 0
        for kind in range(reading.notes.shape[1]):
            for number in range(reading.notes.shape[2]):
                reading.notes[seat, kind, number] = 0
