"""Cuban's deep network, which corrects the small one's opinion of the mover's own moves.

It is some fifty times the work, so it gives the prior, and the playouts stay with the small one.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from doublenine.engine.arrays import Decks, Floats, Ints, Singles
from doublenine.engine.jit import kernel, shared
from doublenine.engine.kernel.compact.deal import dealt
from doublenine.engine.kernel.compact.play import play
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.tiles import NUMBERS
from doublenine.engine.search.compact import inputs
from doublenine.engine.search.compact.inputs import INPUTS, OVERALL, PER_NUMBER, ROLES, Reading
from doublenine.engine.search.compact.playouts import Past
from doublenine.engine.search.families import LEARNED
from doublenine.rules.games.cuban import CUBAN
from doublenine.rules.ruleset import Rules

STORED = LEARNED / f"cuban-deep.v{inputs.VERSION}.npz"
# What one unit of the output is worth; and how far behind a move may be and still be looked at.
POINTS, WIDEST_GAP = 5.0, 10.0
# The sum over the numbers is scaled by this before it goes on.
POOLING = 0.25
_TRAINED_ON = ("players", "partners", "set", "hand_size", "doubles", "stuck", "scoring", "blocked")


class Layers(NamedTuple):
    """Each has a row of weights for each of its inputs, and then one of biases."""

    number: Singles
    first: Singles
    second: Singles
    last: Singles


def suits(rules: Rules) -> bool:
    """Whether these rules are near enough to those that the network learned."""
    cuban = _cuban()
    return not rules.count and all(getattr(rules, n) == getattr(cuban, n) for n in _TRAINED_ON)


def corrected(rules: KernelRules, past: Past, deck: Decks, moves: Ints, gaps: Floats) -> Floats:
    """The worth of moves that the small network puts so far behind its best."""
    reading, outputs = inputs.new_reading(), np.zeros(len(moves))
    inputs.note_stuck(reading.notes, past.tells)
    run_deep(
        rules, past, deck, moves, gaps, reading, _layers(), np.zeros((3, INPUTS), "f4"), outputs
    )
    known = gaps < WIDEST_GAP
    return POINTS * np.where(known, outputs, outputs[known].min()) - gaps


@kernel
def run_deep(
    rules: KernelRules,
    past: Past,
    deck: Decks,
    moves: Ints,
    gaps: Floats,
    reading: Reading,
    layers: Layers,
    scratch: Singles,
    outputs: Floats,
) -> None:
    state = dealt(past.start, past.owners, deck)
    for move in past.moves:
        inputs.note(reading.notes, state, move)
        state = play(rules, state, move)
    inputs.weigh_tiles(state, reading)
    row, joined, hidden = scratch[0], scratch[1], scratch[2]
    pooled, width = ROLES * PER_NUMBER, layers.number.shape[1]
    for rank in range(len(moves)):
        inputs.write_inputs(state, reading, moves[rank], gaps[rank], row)
        for place in range(pooled):
            number = int(row[INPUTS - ROLES + place // PER_NUMBER])
            joined[place] = row[number * PER_NUMBER + place % PER_NUMBER]
        for unit in range(width):
            joined[pooled + unit] = 0
        for number in range(NUMBERS):
            _layer(layers.number, row, number * PER_NUMBER, 0.0, hidden)
            for unit in range(width):
                joined[pooled + unit] += POOLING * hidden[unit]
        for place in range(OVERALL - ROLES):
            joined[pooled + width + place] = row[INPUTS - OVERALL + place]
        _layer(layers.first, joined, 0, 0.0, hidden)
        _layer(layers.second, hidden, 0, 0.0, joined)
        _layer(layers.last, joined, 0, -1e9, hidden)
        outputs[rank] = hidden[0]


@shared
def _layer(weights: Singles, values: Singles, first: int, floor: float, sums: Singles) -> None:
    """The additions are done in one fixed order, so every processor gives the same result."""
    count, width = weights.shape[0] - 1, weights.shape[1]
    for unit in range(width):
        sums[unit] = weights[count, unit]
    for place in range(count):
        value = values[first + place]
        for unit in range(width):
            sums[unit] += value * weights[place, unit]
    for unit in range(width):
        sums[unit] = max(sums[unit], floor)


@cache
def _layers() -> Layers:
    with STORED.open("rb") as file, np.load(file) as stored:
        return Layers(*(np.ascontiguousarray(stored[name], np.float32) for name in Layers._fields))


@cache
def _cuban() -> Rules:
    return Rules.preset(CUBAN)
