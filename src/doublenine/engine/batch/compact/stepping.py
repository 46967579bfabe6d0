"""The compiled half of a batch: many rounds, each moved one step."""

import numpy as np

from doublenine.engine.arrays import Ints, Records
from doublenine.engine.batch.compact.actions import ACTION_OF_MOVE, ACTIONS, MOVE_OF_ACTION
from doublenine.engine.batch.compact.observation import (
    NOTE_COLUMNS,
    TILES_HELD,
    TOTAL,
    note_move,
    observation_size,
    observe,
)
from doublenine.engine.batch.step import Step
from doublenine.engine.intrinsics import popcount
from doublenine.engine.jit import inline, kernel
from doublenine.engine.kernel.chance import stream
from doublenine.engine.kernel.compact.bridge import kernel_rules_of
from doublenine.engine.kernel.compact.deal import deal
from doublenine.engine.kernel.compact.ends import open_numbers
from doublenine.engine.kernel.compact.hands import hand_of
from doublenine.engine.kernel.compact.moves import legal_moves, move_count, nth_move
from doublenine.engine.kernel.compact.play import step
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scores import score_of
from doublenine.engine.kernel.compact.scoring import margin
from doublenine.engine.kernel.compact.state import State, is_over
from doublenine.engine.kernel.compact.storage import STATE_FIELDS, keep, kept
from doublenine.engine.kernel.words import side_of
from doublenine.rules.ruleset import Rules

TABLE = np.dtype([*STATE_FIELDS, ("rng", "i8"), ("deals", "i8")], align=True)


class CompactTables:
    actions = ACTIONS

    def __init__(self, rules: Rules, size: int) -> None:
        self.records = np.zeros(size, TABLE)
        self.observation_size = observation_size(rules.players)
        self._rules = kernel_rules_of(rules)
        self._notes = np.zeros((size, rules.players, NOTE_COLUMNS), np.int64)

    def advance(self, seed: int, actions: Ints, shown: Step) -> None:
        advance(self._rules, seed, self.records, self._notes, actions, shown)


@kernel
def advance(
    rules: KernelRules, seed: int, tables: Records, all_notes: Ints, actions: Ints, shown: Step
) -> None:
    """Make a legal action at every table, or deal afresh if there are none, and fill in `shown`."""
    for index in range(len(tables)):
        table, notes = tables[index], all_notes[index]
        state, rng = kept(table), table.rng
        if len(actions):
            move = MOVE_OF_ACTION[actions[index]]
            note_move(notes, state.turn, move, open_numbers(state.ends))
            state, rng = step(rules, state, move, rng)
            if is_over(state):
                shown.done[index] = True
                for seat in range(rules.players):
                    shown.rewards[index, seat] = margin(rules, state, seat)
        if not len(actions) or is_over(state):
            state, rng = deal(rules, stream(stream(seed, index), table.deals))
            table.deals += 1
            _clear(notes)
        keep(table, state)
        table.rng = rng
        _show(rules, state, notes, shown, index)


@inline
def _clear(notes: Ints) -> None:
    for seat in range(len(notes)):
        for column in range(NOTE_COLUMNS):
            notes[seat, column] = 0


@inline
def _show(rules: KernelRules, state: State, notes: Ints, shown: Step, index: int) -> None:
    for seat in range(rules.players):
        notes[seat, TILES_HELD] = popcount(hand_of(state.hands, seat))
        notes[seat, TOTAL] = score_of(state.scores, side_of(rules, seat))
    observe(rules, state, notes, state.turn, shown.observations[index])
    shown.seats[index] = state.turn
    moves = legal_moves(rules, state)
    for rank in range(move_count(moves)):
        shown.masks[index, ACTION_OF_MOVE[nth_move(moves, rank)]] = True
