"""How the seats of an imagined round choose their moves. Each sees only what it would see."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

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
from doublenine.engine.kernel.compact.rules import Terms
from doublenine.engine.kernel.compact.scores import MOST_SIDES
from doublenine.engine.kernel.compact.state import State, is_over
from doublenine.engine.kernel.compact.tiles import Ints, heaviest_of
from doublenine.engine.search.compact.features import describe, sight_of
from doublenine.engine.search.compact.network import Weights, worth
from doublenine.engine.search.compact.tells import observe

Floats = NDArray[np.float64]


class Mind(NamedTuple):
    """The network, the tells of the round, and the moves last weighed with their worths."""

    weights: Weights
    tells: Ints
    moves: Ints
    worths: Floats


def new_mind(weights: Weights) -> Mind:
    tells, moves = np.zeros(MOST_SIDES, np.int64), np.zeros(MOST_MOVES, np.int64)
    return Mind(weights, tells, moves, np.zeros(MOST_MOVES))


@inline
def tile_moves(moves: Moves) -> Moves:
    """The moves that lay a tile: an imagined seat never hands over the lead."""
    return only(moves, playable(moves))


@inline
def heaviest_moves(moves: Moves) -> Moves:
    return only(moves, heaviest_of(playable(moves)))


@shared
def weigh_moves(terms: Terms, state: State, moves: Moves, mind: Mind) -> int:
    """Put some tile moves and their worths in the mind, and return the rank of the best."""
    sight, best = sight_of(terms, state, mind.tells), 0
    for rank in range(move_count(moves)):
        mind.moves[rank] = move = nth_move(moves, rank)
        mind.worths[rank] = worth(mind.weights, describe(terms, sight, move))
        if mind.worths[rank] > mind.worths[best]:
            best = rank
    return best


@inline
def soften(worths: Floats, count: int, best: int, temperature: float) -> None:
    """Turn worths into the chances that a seat which mostly prefers the better move makes each."""
    top, total = worths[best], 0.0
    for rank in range(count):
        worths[rank] = math.exp((worths[rank] - top) / temperature)
        total += worths[rank]
    for rank in range(count):
        worths[rank] /= total


@inline
def preferred_move(terms: Terms, state: State, mind: Mind, plain_seats: int) -> int:
    """The network's best move; or for a seat in the set `plain_seats`, its heaviest tile."""
    legal = legal_moves(terms, state)
    if playable(legal) == 0:
        return legal.spoken
    is_plain = plain_seats >> state.turn & 1
    moves = heaviest_moves(legal) if is_plain else tile_moves(legal)
    if is_plain or move_count(moves) == 1:
        return _showing_most(moves)
    return int(mind.moves[weigh_moves(terms, state, moves, mind)])


@inline
def _showing_most(moves: Moves) -> int:
    best = NO_MOVE
    for rank in range(move_count(moves)):
        move = nth_move(moves, rank)
        if rank == 0 or shows_of(move) > shows_of(best):
            best = move
    return best


@shared
def play_on(terms: Terms, state: State, move: int, mind: Mind, plain_seats: int, rng: int) -> State:
    """Make a move, or NO_MOVE, and let every seat play its preferred moves to the end."""
    while not is_over(state):
        if move == NO_MOVE:
            move = preferred_move(terms, state, mind, plain_seats)
        observe(mind.tells, state, move)
        state, rng = step(terms, state, move, rng)
        move = NO_MOVE
    return state
