"""The loop over simulated rounds, for both kernels. Each passes in its own steps."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from doublenine.engine.arrays import Decks, Ints
from doublenine.engine.jit import inline
from doublenine.engine.kernel.chance import stream
from doublenine.engine.kernel.words import OUT, PLAYING

Step = Callable[..., Any]
Steps = tuple[Step, Step, Step, Step]
"""To begin a round, to choose a move, to make one, and to write the points."""


class Job(NamedTuple):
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
def play_rounds(steps: Steps, rules: Any, job: Job, room: Any) -> None:
    for row in range(len(job.endings)):
        record(steps, rules, play_until(OUT, steps, rules, job, room, row), job, row)


@inline
def choices_of(job: Job, row: int) -> int:
    """The generator of a round's moves after the lead. The deal and the draws have another."""
    return stream(~job.seed, job.first + row)


@inline
def play_until(phase: int, steps: Steps, rules: Any, job: Job, room: Any, row: int) -> Any:
    """A round, once the job's moves are made and it has reached a phase."""
    begin, choose, make, _ = steps
    shuffling, rng = stream(job.seed, job.first + row), choices_of(job, row)
    deck, made = job.decks[min(row, len(job.decks) - 1)], 0
    state = begin(rules, job.owners, deck, room, shuffling)
    while state.phase < (OUT if made < len(job.moves) else phase):
        if made < len(job.moves):
            move, made = job.moves[made], made + 1
        else:
            leads = state.phase < PLAYING
            move, then = choose(rules, state, job, room, stream(rng, state.phase) if leads else rng)
            rng = rng if leads else then
        state = make(rules, state, move, deck, room, shuffling)
    return state


@inline
def record(steps: Steps, rules: Any, state: Any, job: Job, row: int) -> None:
    _, _, _, score = steps
    job.endings[row], job.leaders[row] = state.phase, state.leader
    score(rules, state, job.points[row])
