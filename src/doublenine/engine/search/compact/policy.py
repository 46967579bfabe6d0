"""How the seats of an imagined round choose their moves. Each sees only what it would see."""

from typing import NamedTuple

import numpy as np

from doublenine.engine.arrays import Floats, Ints
from doublenine.engine.jit import inline, shared
from doublenine.engine.kernel.compact.moves import (
    MOST_MOVES,
    NO_MOVE,
    Moves,
    heaviest_move,
    legal_moves,
    move_count,
    nth_move,
    only,
    playable,
)
from doublenine.engine.kernel.compact.play import step
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scores import MOST_SIDES
from doublenine.engine.kernel.compact.state import State, is_over
from doublenine.engine.search.compact.conventions import custom
from doublenine.engine.search.compact.features import SIZES, describe, sight_of
from doublenine.engine.search.compact.tells import observe
from doublenine.engine.search.network import Weights, worth
from doublenine.engine.search.styles import CONVENTIONAL, PLAIN, style_of


class PolicyBuffers(NamedTuple):
    """The network, the tells of the round, and the moves last weighed with their worths.

    `customs` has their worths by convention.
    """

    weights: Weights
    tells: Ints
    moves: Ints
    worths: Floats
    customs: Floats


def policy_buffers(weights: Weights) -> PolicyBuffers:
    tells, moves = np.zeros(MOST_SIDES, np.int64), np.zeros(MOST_MOVES, np.int64)
    return PolicyBuffers(weights, tells, moves, np.zeros(MOST_MOVES), np.zeros(MOST_MOVES))


@inline
def tile_moves(moves: Moves) -> Moves:
    """The moves that lay a tile: an imagined seat never hands over the lead."""
    return only(moves, playable(moves))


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


@shared
def weigh_customs(rules: KernelRules, state: State, moves: Moves, buffers: PolicyBuffers) -> int:
    """Like `weigh_moves`, but by the conventions of partners."""
    sight, best = sight_of(rules, state, buffers.tells), 0
    for rank in range(move_count(moves)):
        buffers.moves[rank] = move = nth_move(moves, rank)
        buffers.customs[rank] = custom(rules, sight, move)
        if buffers.customs[rank] > buffers.customs[best]:
            best = rank
    return best


@inline
def preferred_move(rules: KernelRules, state: State, buffers: PolicyBuffers, styles: int) -> int:
    """The move of the seat on turn, in the style that a word of `styles` gives it."""
    legal = legal_moves(rules, state)
    if playable(legal) == 0:
        return legal.spoken
    style = style_of(styles, state.turn)
    moves = tile_moves(legal)
    if style == PLAIN or move_count(moves) == 1:
        return heaviest_move(moves)
    if style == CONVENTIONAL:
        return int(buffers.moves[weigh_customs(rules, state, moves, buffers)])
    return int(buffers.moves[weigh_moves(rules, state, moves, buffers)])


@shared
def play_on(
    rules: KernelRules, state: State, move: int, buffers: PolicyBuffers, styles: int, rng: int
) -> State:
    """Make a move, or NO_MOVE, and let every seat play its preferred moves to the end."""
    while not is_over(state):
        if move == NO_MOVE:
            move = preferred_move(rules, state, buffers, styles)
        observe(buffers.tells, state, move)
        state, rng = step(rules, state, move, rng)
        move = NO_MOVE
    return state
