"""The loop over simulated rounds, for both kernels. Each passes in its own steps."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from doublenine.engine.arrays import Decks, Ints
from doublenine.engine.jit import inline
from doublenine.engine.kernel.chance import stream
from doublenine.engine.kernel.words import OUT, PLAYING

Helper = Callable[..., Any]
Steps = tuple[Helper, Helper, Helper, Helper]
"""To begin a round, to choose a move, to make one, and to write the points."""


class Slice(NamedTuple):
    """The rounds of a seed from the `first` on, one for each row of the last three arrays.

    `decks` has a row for each round, or one for them all, or one empty row for fresh deals. Its
    first places go to their `owners`, and then the `moves` are made. After those, the seats in
    the set `random_seats` play at random, the `heavy_seats` their heaviest tile, and any others
    as the network does.
    """

    seed: int
    first: int
    decks: Decks
    owners: Ints
    moves: Ints
    random_seats: int
    heavy_seats: int
    points: NDArray[np.int32]
    endings: NDArray[np.int8]
    leaders: NDArray[np.int8]


@inline
def play_rounds(steps: Steps, rules: Any, part: Slice, space: Any) -> None:
    _, choose, make, _ = steps
    for row in range(len(part.endings)):
        state, rng = opened(steps, rules, part, space, row), choices_of(part, row)
        deck = part.decks[min(row, len(part.decks) - 1)]
        shuffling = stream(part.seed, part.first + row)
        while state.phase < OUT:
            move, rng = choose(rules, state, part, space, rng)
            state = make(rules, state, move, deck, space, shuffling)
        record(steps, rules, state, part, row)


@inline
def opened(steps: Steps, rules: Any, part: Slice, space: Any, row: int) -> Any:
    """A round, once the slice's moves are made and a tile has been led."""
    begin, choose, make, _ = steps
    deck = part.decks[min(row, len(part.decks) - 1)]
    shuffling = stream(part.seed, part.first + row)
    state, rng, made = begin(rules, part.owners, deck, space, shuffling), stream(~shuffling, 0), 0
    while state.phase < (OUT if made < len(part.moves) else PLAYING):
        if made < len(part.moves):
            move, made = part.moves[made], made + 1
        else:
            move, rng = choose(rules, state, part, space, rng)
        state = make(rules, state, move, deck, space, shuffling)
    return state


@inline
def choices_of(part: Slice, row: int) -> int:
    """The generator of the moves after the lead, so that they change neither deal nor draws."""
    return stream(~part.seed, part.first + row)


@inline
def record(steps: Steps, rules: Any, state: Any, part: Slice, row: int) -> None:
    _, _, _, score = steps
    part.endings[row], part.leaders[row] = state.phase, state.leader
    score(rules, state, part.points[row])
