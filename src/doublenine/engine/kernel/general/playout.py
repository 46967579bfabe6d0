"""Rounds played out at random."""

import numpy as np
from numpy.typing import NDArray

from doublenine.engine.arrays import Ints, Records
from doublenine.engine.jit import kernel
from doublenine.engine.kernel.chance import below, stream
from doublenine.engine.kernel.general.bridge import kernel_rules_of, undealt
from doublenine.engine.kernel.general.deal import deal, step
from doublenine.engine.kernel.general.moves import MOST_MOVES, legal_moves
from doublenine.engine.kernel.general.state import is_over
from doublenine.engine.kernel.words import side_of
from doublenine.rules.ruleset import Rules


def play_slice(
    rules: Rules, seed: int, first: int, points: NDArray[np.int32], endings: NDArray[np.int8]
) -> None:
    """Play the rounds of a seed from the `first` on, one for each row."""
    states, moves = undealt(rules, room=1), np.zeros(MOST_MOVES, np.int64)
    play_rounds(kernel_rules_of(rules), states, moves, seed, first, points, endings)


@kernel
def play_rounds(
    all_rules: Records,
    states: Records,
    moves: Ints,
    seed: int,
    first: int,
    points: NDArray[np.int32],
    endings: NDArray[np.int8],
) -> None:
    """`states` has the undealt round, and then room to play in."""
    rules, state = all_rules[0], states[1]
    for row in range(len(endings)):
        rng = deal(rules, states[0], state, stream(seed, first + row))
        while not is_over(state):
            rank, rng = below(rng, legal_moves(rules, state, moves))
            rng = step(rules, state, moves[rank], rng)
        endings[row] = state.phase
        for seat in range(rules.players):
            points[row, seat] = state.scores[side_of(rules, seat)]
