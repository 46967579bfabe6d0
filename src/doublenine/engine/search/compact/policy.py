"""How the seats of an imagined round choose their moves. Each sees only what it would see."""

from typing import NamedTuple

import numpy as np

from doublenine.engine.arrays import Floats, Ints
from doublenine.engine.jit import inline, shared
from doublenine.engine.kernel.compact.moves import (
    MOST_MOVES,
    NO_MOVE,
    Moves,
    legal_moves,
    move_count,
    nth_move,
    only,
    playable,
    shows_of,
)
from doublenine.engine.kernel.compact.play import step
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scores import MOST_SIDES
from doublenine.engine.kernel.compact.state import State, is_over
from doublenine.engine.kernel.compact.tiles import heaviest_of
from doublenine.engine.search.compact.features import SIZES, describe, sight_of
from doublenine.engine.search.compact.tells import observe
from doublenine.engine.search.network import Weights, worth


class PolicyBuffers(NamedTuple):
    """The network, the tells of the round, and the moves last weighed with their worths."""

    weights: Weights
    tells: Ints
    moves: Ints
    worths: Floats


def policy_buffers(weights: Weights) -> PolicyBuffers:
    tells, moves = np.zeros(MOST_SIDES, np.int64), np.zeros(MOST_MOVES, np.int64)
    return PolicyBuffers(weights, tells, moves, np.zeros(MOST_MOVES))


@inline
def tile_moves(moves: Moves) -> Moves:
    """The moves that lay a tile: an imagined seat never hands over the lead."""
    return only(moves, playable(moves))


@inline
def heaviest_moves(moves: Moves) -> Moves:
    return only(moves, heaviest_of(playable(moves)))


@shared
def weigh_moves(rules: KernelRules, state: State, moves: Moves, buffers: PolicyBuffers) -> int:
    """Put some tile moves and their worths in the buffers, and return the rank of the best."""
    sight, best = sight_of(rules, state, buffers.tells), 0
    for rank in range(move_count(moves)):
        buffers.moves[rank] = move = nth_move(moves, rank)
        buffers.worths[rank] = worth(buffers.weights, describe(rules, sight, move), SIZES)
        if buffers.worths[rank] > buffers.worths[best]:
            best = rank
    return best


@inline
def preferred_move(
    rules: KernelRules, state: State, buffers: PolicyBuffers, plain_seats: int
) -> int:
    """The network's best move; or for a seat in the set `plain_seats`, its heaviest tile."""
    legal = legal_moves(rules, state)
    if playable(legal) == 0:
        return legal.spoken
    is_plain = plain_seats >> state.turn & 1
    moves = heaviest_moves(legal) if is_plain else tile_moves(legal)
    if is_plain or move_count(moves) == 1:
        return _showing_most(moves)
    return int(buffers.moves[weigh_moves(rules, state, moves, buffers)])


@inline
def _showing_most(moves: Moves) -> int:
    best = NO_MOVE
    for rank in range(move_count(moves)):
        move = nth_move(moves, rank)
        if rank == 0 or shows_of(move) > shows_of(best):
            best = move
    return best


@shared
def play_on(
    rules: KernelRules, state: State, move: int, buffers: PolicyBuffers, plain_seats: int, rng: int
) -> State:
    """Make a move, or NO_MOVE, and let every seat play its preferred moves to the end."""
    while not is_over(state):
        if move == NO_MOVE:
            move = preferred_move(rules, state, buffers, plain_seats)
        observe(buffers.tells, state, move)
        state, rng = step(rules, state, move, rng)
        move = NO_MOVE
    return state
