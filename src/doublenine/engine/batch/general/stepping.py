"""The compiled half of a batch: many rounds, each moved one step."""

import numpy as np

from doublenine.engine.arrays import Ints, Records
from doublenine.engine.batch.general.actions import (
    SPOKEN,
    Numbering,
    action_of_move,
    move_of_action,
    numbering_of,
)
from doublenine.engine.batch.general.observation import field_widths, observe
from doublenine.engine.batch.step import Step
from doublenine.engine.jit import kernel
from doublenine.engine.kernel.chance import stream
from doublenine.engine.kernel.general.bridge import kernel_rules_of, undealt
from doublenine.engine.kernel.general.deal import deal, step
from doublenine.engine.kernel.general.moves import MOST_MOVES, legal_moves
from doublenine.engine.kernel.general.scoring import margin
from doublenine.engine.kernel.general.state import STATE, is_over
from doublenine.rules.ruleset import Rules

TABLE = np.dtype([("state", STATE), ("rng", "i8"), ("deals", "i8")], align=True)


class GeneralTables:
    def __init__(self, rules: Rules, size: int) -> None:
        numbering = numbering_of(rules)
        self.records = np.zeros(size, TABLE)
        self.actions = numbering.first_spoken + len(SPOKEN)
        self.observation_size = sum(field_widths(rules).values())
        moves = np.zeros(MOST_MOVES, np.int64)
        self._fixed = (kernel_rules_of(rules), undealt(rules), numbering, moves)

    def advance(self, seed: int, actions: Ints, shown: Step) -> None:
        advance(*self._fixed, seed, self.records, actions, shown)


@kernel
def advance(
    all_rules: Records,
    undealt_round: Records,
    numbering: Numbering,
    moves: Ints,
    seed: int,
    tables: Records,
    actions: Ints,
    shown: Step,
) -> None:
    """Make a legal action at every table, or deal afresh if there are none, and fill in `shown`."""
    rules = all_rules[0]
    for index in range(len(tables)):
        table = tables[index]
        state, is_fresh = table.state, not len(actions)
        if not is_fresh:
            move = move_of_action(numbering, state.turn, actions[index])
            table.rng = step(rules, state, move, table.rng)
            shown.done[index] = is_over(state)
            for seat in range(rules.players * is_over(state)):
                shown.rewards[index, seat] = margin(rules, state, seat)
        # A deal that is blocked before its first move has nothing to teach, and is passed over.
        while is_fresh or is_over(state):
            rng = stream(stream(seed, index), table.deals)
            table.rng, is_fresh = deal(rules, undealt_round[0], state, rng), False
            table.deals += 1
        observe(rules, state, shown.observations[index])
        shown.seats[index] = state.turn
        for rank in range(legal_moves(rules, state, moves)):
            shown.masks[index, action_of_move(numbering, state.turn, moves[rank])] = True
