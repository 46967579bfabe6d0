"""Many random rounds at once, on all cores."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from doublenine.engine.arguments import kernel_seed, whole_number
from doublenine.engine.coverage import kernel_for
from doublenine.engine.kernel.compact import playout as compact
from doublenine.engine.kernel.general import playout as general
from doublenine.engine.kernel.words import BLOCKED
from doublenine.engine.machine import usable_cores
from doublenine.rules.ruleset import Rules
from doublenine.rules.shuffle import Seed

MOST_ROUNDS = 200_000_000
MOST_THREADS = 1024
# A few hundredths of a second: threads finish together, and Ctrl-C is heard between two slices.
_SLICE = 1 << 15


@dataclass(frozen=True, eq=False)
class Simulation:
    """`points` is rounds × seats, as in `Round.result`; `blocked` says which rounds blocked."""

    points: NDArray[np.int32]
    blocked: NDArray[np.bool_]


def simulate(
    rules: Rules, rounds: int, seed: Seed | None = None, threads: int | None = None
) -> Simulation:
    """Deal first rounds of a match, and play each with moves chosen uniformly at random.

    A seed gives the same rounds on any number of threads; the default is one for each core.
    """
    play = compact.play_slice if kernel_for(rules) == "compact" else general.play_slice
    word = kernel_seed(seed)
    rounds = whole_number("rounds", rounds, 0, MOST_ROUNDS)
    threads = whole_number(
        "threads", usable_cores() if threads is None else threads, 1, MOST_THREADS
    )
    points = np.empty((rounds, rules.players), np.int32)
    endings = np.empty(rounds, np.int8)

    def play_slice(first: int) -> None:
        rows = slice(first, first + _SLICE)
        play(rules, word, first, points[rows], endings[rows])

    firsts = range(0, rounds, _SLICE)
    if threads == 1 or len(firsts) == 1:
        for first in firsts:
            play_slice(first)
    else:
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(play_slice, firsts))
    return Simulation(points, endings == BLOCKED)
