"""The compiled part of training the networks: rounds of self-play, and the gradient from them."""

import numpy as np
from numba import njit

from doublenine.engine.jit import shared
from doublenine.engine.kernel.chance import below, stream, uniform
from doublenine.engine.kernel.compact.deal import deal
from doublenine.engine.kernel.compact.moves import (
    MOST_MOVES,
    NO_MOVE,
    legal_moves,
    move_count,
    playable,
)
from doublenine.engine.kernel.compact.play import step
from doublenine.engine.kernel.compact.rules import Terms, side_of
from doublenine.engine.kernel.compact.scoring import margin
from doublenine.engine.kernel.compact.state import State, is_over
from doublenine.engine.kernel.compact.tiles import Ints
from doublenine.engine.search.compact.features import SIZES, describe, sight_of
from doublenine.engine.search.compact.network import FIRST_ROWS, WIDTH, Weights
from doublenine.engine.search.compact.policy import (
    Floats,
    Mind,
    play_on,
    preferred_move,
    soften,
    tile_moves,
    weigh_moves,
)
from doublenine.engine.search.compact.tells import observe

TEMPERATURE = 1.0
# Even a move that looks poor gets some attention, or it could never be found to be good.
ATTENTION = 0.05
_FIRST_ROWS, _SIZES = np.array(FIRST_ROWS), np.array(SIZES)


@shared
def other_seats(terms: Terms, seat: int) -> int:
    seats = 0
    for other in range(terms.players):
        seats |= (side_of(terms, other) != side_of(terms, seat)) << other
    return seats


@shared
def push(
    terms: Terms, state: State, mind: Mind, move: int, force: float, rows: Ints, gradient: Weights
) -> None:
    """Add the gradient of a move's worth, times a force. The gradient's last row is scratch."""
    for place, value in enumerate(describe(terms, sight_of(terms, state, mind.tells), move)):
        rows[place] = _FIRST_ROWS[place] + min(value, _SIZES[place] - 1)
    sums, weights = gradient[-1], mind.weights
    width = len(sums)
    for unit in range(width):
        sums[unit] = 0
    for row in rows:
        for unit in range(np.uint64(width)):
            sums[unit] += weights[np.uint64(row), unit]
    for unit in range(width):
        sums[unit] = (sums[unit] > 0) * (force if unit < WIDTH // 2 else -force)
    for row in rows:
        for unit in range(np.uint64(width)):
            gradient[np.uint64(row), unit] += sums[unit]


@njit(nogil=True, error_model="numpy")
def learn(
    terms: Terms,
    mind: Mind,
    imagined: Mind,
    plain_share: float,
    seed: int,
    rounds: int,
    gradient: Weights,
) -> None:
    """Play rounds, play out every move of every choice, and pull the worths toward the results.

    In `plain_share` of the rounds, one side learns against seats that play their heaviest tile.
    """
    misses: Floats = np.zeros(MOST_MOVES)
    rows = np.zeros(len(_SIZES), np.int64)
    for index in range(rounds):
        state, rng = deal(terms, stream(seed, index))
        learner, rng = below(rng, terms.players)
        lot, rng = uniform(rng)
        plain_seats = other_seats(terms, learner) * (lot < plain_share)
        mind.tells[:] = 0
        while not is_over(state):
            moves = tile_moves(legal_moves(terms, state))
            count = move_count(moves)
            if count < 2 or plain_seats >> state.turn & 1 or not playable(moves):
                move = preferred_move(terms, state, mind, plain_seats)
            else:
                best = weigh_moves(terms, state, moves, mind)
                for rank in range(count):
                    for seat in range(terms.players):
                        imagined.tells[seat] = mind.tells[seat]
                    end = play_on(terms, state, mind.moves[rank], imagined, plain_seats, rng)
                    misses[rank] = margin(terms, end, state.turn) - mind.worths[rank]
                soften(mind.worths, count, best, TEMPERATURE)
                # Only differences between the moves matter, so the luck of the deal cancels.
                shared_miss = 0.0
                for rank in range(count):
                    shared_miss += (mind.worths[rank] + ATTENTION) * misses[rank]
                shared_miss /= 1 + count * ATTENTION
                lot, rng = uniform(rng)
                move = mind.moves[best]
                for rank in range(count):
                    force = (mind.worths[rank] + ATTENTION) * (misses[rank] - shared_miss)
                    push(terms, state, mind, mind.moves[rank], force, rows, gradient)
                    if 0 <= lot < mind.worths[rank]:
                        move = mind.moves[rank]
                    lot -= mind.worths[rank]
            observe(mind.tells, state, move)
            state, rng = step(terms, state, move, rng)


@njit(nogil=True, error_model="numpy")
def against_heaviest(terms: Terms, mind: Mind, seed: int, deals: int) -> float:
    """The network's margin a round, in every seat of the same deals."""
    total = 0.0
    for index in range(deals):
        state, rng = deal(terms, stream(seed, index))
        for seat in range(terms.players):
            mind.tells[:] = 0
            end = play_on(terms, state, np.int64(NO_MOVE), mind, other_seats(terms, seat), rng)
            total += margin(terms, end, seat)
    return total / deals / terms.players
