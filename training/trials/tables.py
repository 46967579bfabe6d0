"""Many rounds of Cuban in step, so that a PyTorch network can choose for all of them at once."""

from typing import NamedTuple

import numpy as np
import torch

from doublenine.engine.arrays import Ints, Singles
from doublenine.engine.jit import kernel
from doublenine.engine.kernel.chance import stream
from doublenine.engine.kernel.compact.deal import deal
from doublenine.engine.kernel.compact.moves import legal_moves, move_count
from doublenine.engine.kernel.compact.play import play
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scoring import margin
from doublenine.engine.kernel.compact.state import is_over
from doublenine.engine.search.compact.deep import POINTS
from doublenine.engine.search.compact.inputs import Reading, new_reading, note
from doublenine.engine.search.compact.policy import (
    PolicyBuffers,
    policy_buffers,
    preferred_move,
    tile_moves,
    weigh_moves,
)
from doublenine.engine.search.compact.tells import observe
from training.deep import RULES, SMALL, Deep
from training.labels import MOST_ROWS_A_CHOICE, Examples, forget, new_examples, write_choice

# Forty tiles, three passes before each, and handing over the lead.
_MOST_PLIES = 161

Player = Deep | None
"""None is the small network."""


class Tables(NamedTuple):
    """A table is the seed of its deal and its moves so far. We hold one of its `sides`."""

    seeds: Ints
    sides: Ints
    moves: Ints
    lengths: Ints
    turns: Ints
    margins: Singles  # ours, once the round is over

    def copies(self, which: Ints) -> "Tables":
        return Tables(*(part[which] for part in self))  # type: ignore[arg-type]

    def play(self, which: Ints, moves: Ints) -> None:
        self.moves[which, self.lengths[which]] = moves
        self.lengths[which] += 1


def new_tables(seeds: Ints, sides: Ints) -> Tables:
    moves = np.zeros((len(seeds), _MOST_PLIES), np.int64)
    lengths, turns = np.zeros((2, len(seeds)), np.int64)
    return Tables(seeds, sides, moves, lengths, turns, np.zeros(len(seeds), np.float32))


def choices_at(tables: Tables, which: Ints, room: Examples | None = None) -> Examples:
    """The next choice at each of these tables that has one, numbered by its table."""
    room = room or new_examples(MOST_ROWS_A_CHOICE * len(which))
    rows = _offer(RULES, policy_buffers(SMALL), new_reading(), tables, which, room)
    return room.only(slice(rows))


def play_on(
    tables: Tables,
    ours: Player,
    theirs: Player,
    *,
    stops: Ints | None = None,
    chance: np.random.Generator | None = None,
) -> None:
    """Play to the end, or to our first choice after `stops` plies. `chance` blurs the choices."""
    which, room = np.arange(len(tables.seeds)), new_examples(MOST_ROWS_A_CHOICE * len(tables.seeds))
    while len((offered := choices_at(tables, which, room)).choices):
        table = offered.choices
        is_ours = tables.turns[table] % 2 == tables.sides[table]
        goes_on = ~is_ours | (
            tables.lengths[table] < (_MOST_PLIES if stops is None else stops[table])
        )
        worths = chance.gumbel(size=len(table)) - offered.gaps if chance else -offered.gaps
        for player, rows in ((ours, is_ours & goes_on), (theirs, ~is_ours)):
            if player and rows.any():
                with torch.no_grad():
                    worths[rows] += (
                        POINTS * player(offered.only(np.flatnonzero(rows)))[:, 0].numpy()
                    )
        ranked = np.lexsort((-worths, table))
        best = ranked[np.diff(table[ranked], prepend=-1) > 0]
        best = best[goes_on[best]]
        tables.play(which := table[best], offered.moves[best])


@kernel
def _offer(
    rules: KernelRules,
    buffers: PolicyBuffers,
    reading: Reading,
    tables: Tables,
    which: Ints,
    examples: Examples,
) -> int:
    """Replay each table, make its forced moves, and write its choice or its margin."""
    row = 0
    for table in which:
        state, ply = deal(rules, stream(tables.seeds[table], 0))[0], 0
        forget(buffers, reading)
        while not is_over(state):
            if ply == tables.lengths[table]:
                moves = tile_moves(legal_moves(rules, state))
                if move_count(moves) > 1:
                    best = weigh_moves(rules, state, moves, buffers)
                    row = write_choice(rules, state, best, buffers, reading, examples, row, table)
                    break
                tables.moves[table, ply] = preferred_move(rules, state, buffers, 0)
                tables.lengths[table] += 1
            move, ply = tables.moves[table, ply], ply + 1
            observe(buffers.tells, state, move)
            note(reading.notes, state, move)
            state = play(rules, state, move)
        tables.turns[table] = state.turn
        if is_over(state):
            tables.margins[table] = margin(rules, state, tables.sides[table])
    return row
