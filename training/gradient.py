"""The gradient of a small network, from a choice whose moves have been played out."""

from typing import NamedTuple

import numpy as np

from doublenine.engine.arrays import Floats, Ints, Singles
from doublenine.engine.jit import shared
from doublenine.engine.kernel.chance import uniform
from doublenine.engine.kernel.general.moves import MOST_MOVES
from doublenine.engine.kernel.words import Options, side_of
from doublenine.engine.search.network import WIDTH, Weights, soften

TEMPERATURE = 1.0
# Even a move that looks poor gets some attention, or it could never be found to be good.
ATTENTION = 0.05
# In this share of the rounds, one side learns against seats that play their heaviest tile.
PLAIN_SHARE = 0.25


class Lesson(NamedTuple):
    """The `gradient` so far, and room to work in."""

    gradient: Weights
    misses: Floats  # by move: its result less its worth
    attention: Floats  # by move: how much that counts
    rows: Ints
    sums: Singles


def new_lesson(weights: Weights, features: int) -> Lesson:
    (misses, attention), rows = np.zeros((2, MOST_MOVES)), np.zeros(features, np.int64)
    return Lesson(np.zeros_like(weights), misses, attention, rows, np.zeros(WIDTH, np.float32))


@shared
def other_seats(rules: Options, seat: int) -> int:
    seats = 0
    for other in range(rules.players):
        seats |= (side_of(rules, other) != side_of(rules, seat)) << other
    return seats


@shared
def attend(worths: Floats, count: int, best: int, lesson: Lesson, rng: int) -> tuple[int, int]:
    """Pick the move to make, and those to play out, which are the ones that get any attention."""
    for rank in range(count):
        lesson.misses[rank] = -worths[rank]
    soften(worths, count, best, TEMPERATURE)
    lot, rng = uniform(rng)
    chosen = best
    for rank in range(count):
        chosen = rank if 0 <= lot < worths[rank] else chosen
        lot -= worths[rank]
        # Among many moves, most of the unlikely ones are passed over.
        skip, rng = uniform(rng)
        lesson.attention[rank] = (worths[rank] + ATTENTION) * (skip < 8 * worths[rank] + 2 / count)
    return chosen, rng


@shared
def centre(lesson: Lesson, count: int) -> None:
    """Only differences between the moves matter, so the luck of the deal cancels."""
    total = attention = 0.0
    for rank in range(count):
        total += lesson.attention[rank] * lesson.misses[rank]
        attention += lesson.attention[rank]
    for rank in range(count):
        lesson.misses[rank] -= total / max(attention, ATTENTION)


@shared
def push(
    weights: Weights, features: tuple[int, ...], sizes: tuple[int, ...], rank: int, lesson: Lesson
) -> None:
    """Add the gradient that pulls a move's worth toward its result."""
    rows, sums, first = lesson.rows, lesson.sums, 0
    for place in range(len(features)):
        rows[place] = first + min(features[place], sizes[place] - 1)
        first += sizes[place]
    force = lesson.attention[rank] * lesson.misses[rank]
    for unit in range(WIDTH):
        sums[unit] = 0
    for row in rows:
        for unit in range(len(sums)):
            sums[unit] += weights[row, unit]
    for unit in range(WIDTH):
        sums[unit] = (sums[unit] > 0) * (force if unit < WIDTH // 2 else -force)
    for row in rows:
        for unit in range(len(sums)):
            lesson.gradient[row, unit] += sums[unit]
