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
from doublenine.engine.kernel.compact.rules import KernelRules, side_of
from doublenine.engine.kernel.compact.scoring import margin
from doublenine.engine.kernel.compact.state import State, is_over
from doublenine.engine.kernel.compact.tiles import Ints
from doublenine.engine.search.compact.features import SIZES, describe, sight_of
from doublenine.engine.search.compact.policy import (
    Floats,
    PolicyBuffers,
    play_on,
    preferred_move,
    soften,
    tile_moves,
    weigh_moves,
)
from doublenine.engine.search.compact.tells import observe
from doublenine.engine.search.network import WIDTH, Weights

TEMPERATURE = 1.0
# Even a move that looks poor gets some attention, or it could never be found to be good.
ATTENTION = 0.05
_FIRST_ROWS, _SIZES = np.cumsum([0, *SIZES[:-1]]), np.array(SIZES)


@shared
def other_seats(rules: KernelRules, seat: int) -> int:
    seats = 0
    for other in range(rules.players):
        seats |= (side_of(rules, other) != side_of(rules, seat)) << other
    return seats


@shared
def push(
    rules: KernelRules,
    state: State,
    buffers: PolicyBuffers,
    move: int,
    force: float,
    rows: Ints,
    gradient: Weights,
) -> None:
    """Add the gradient of a move's worth, times a force. The gradient's last row is scratch."""
    for place, value in enumerate(describe(rules, sight_of(rules, state, buffers.tells), move)):
        rows[place] = _FIRST_ROWS[place] + min(value, _SIZES[place] - 1)
    sums, weights = gradient[-1], buffers.weights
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
    rules: KernelRules,
    buffers: PolicyBuffers,
    imagined: PolicyBuffers,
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
        state, rng = deal(rules, stream(seed, index))
        learner, rng = below(rng, rules.players)
        lot, rng = uniform(rng)
        plain_seats = other_seats(rules, learner) * (lot < plain_share)
        buffers.tells[:] = 0
        while not is_over(state):
            moves = tile_moves(legal_moves(rules, state))
            count = move_count(moves)
            if count < 2 or plain_seats >> state.turn & 1 or not playable(moves):
                move = preferred_move(rules, state, buffers, plain_seats)
            else:
                best = weigh_moves(rules, state, moves, buffers)
                for rank in range(count):
                    for seat in range(rules.players):
                        imagined.tells[seat] = buffers.tells[seat]
                    end = play_on(rules, state, buffers.moves[rank], imagined, plain_seats, rng)
                    misses[rank] = margin(rules, end, state.turn) - buffers.worths[rank]
                soften(buffers.worths, count, best, TEMPERATURE)
                # Only differences between the moves matter, so the luck of the deal cancels.
                shared_miss = 0.0
                for rank in range(count):
                    shared_miss += (buffers.worths[rank] + ATTENTION) * misses[rank]
                shared_miss /= 1 + count * ATTENTION
                lot, rng = uniform(rng)
                move = buffers.moves[best]
                for rank in range(count):
                    force = (buffers.worths[rank] + ATTENTION) * (misses[rank] - shared_miss)
                    push(rules, state, buffers, buffers.moves[rank], force, rows, gradient)
                    if 0 <= lot < buffers.worths[rank]:
                        move = buffers.moves[rank]
                    lot -= buffers.worths[rank]
            observe(buffers.tells, state, move)
            state, rng = step(rules, state, move, rng)


@njit(nogil=True, error_model="numpy")
def against_heaviest(rules: KernelRules, buffers: PolicyBuffers, seed: int, deals: int) -> float:
    """The network's margin a round, in every seat of the same deals."""
    total = 0.0
    for index in range(deals):
        state, rng = deal(rules, stream(seed, index))
        for seat in range(rules.players):
            buffers.tells[:] = 0
            end = play_on(rules, state, np.int64(NO_MOVE), buffers, other_seats(rules, seat), rng)
            total += margin(rules, end, seat)
    return total / deals / rules.players
