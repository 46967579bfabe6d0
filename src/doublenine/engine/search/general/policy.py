"""How the seats of an imagined round choose their moves. Each sees only what it would see."""

from typing import NamedTuple

import numpy as np

from doublenine.engine.arrays import Floats, Ints, Record, Records
from doublenine.engine.jit import inline, shared
from doublenine.engine.kernel.general.codes import joins_of, shows_of
from doublenine.engine.kernel.general.moves import (
    MOST_MOVES,
    heaviest_move,
    legal_moves,
    tile_moves,
)
from doublenine.engine.kernel.general.play import play
from doublenine.engine.kernel.general.state import ENDS, TILES, is_over
from doublenine.engine.search.general.features import SIZES, describe, sight_of
from doublenine.engine.search.network import Weights, worth
from doublenine.engine.search.styles import PLAIN, style_of

# How long a seat looks for its longest train: in a playout, and for a move that it really makes.
HASTY, CAREFUL = 60, 5000


class PolicyBuffers(NamedTuple):
    """The network, the moves last listed with their worths, and room for the features' work."""

    weights: Weights
    moves: Ints
    worths: Floats
    ends: Records
    path: Ints


def policy_buffers(weights: Weights) -> PolicyBuffers:
    moves, path = np.zeros(MOST_MOVES, np.int64), np.zeros((2, TILES + 1), np.int64)
    return PolicyBuffers(weights, moves, np.zeros(MOST_MOVES), np.zeros(1, ENDS), path)


@shared
def weigh_moves(
    rules: Record, state: Record, count: int, tries: int, buffers: PolicyBuffers
) -> int:
    """Find the worths of the first moves in the buffers, and return the rank of the best."""
    sight, best = sight_of(rules, state), 0
    for rank in range(count):
        move = buffers.moves[rank]
        features = describe(rules, state, sight, move, buffers.ends[0], tries, buffers.path)
        buffers.worths[rank] = worth(buffers.weights, features, SIZES)
        if buffers.worths[rank] > buffers.worths[best]:
            best = rank
    return best


@inline
def pips_of(move: int) -> int:
    return joins_of(move) + shows_of(move)


@inline
def preferred_move(rules: Record, state: Record, buffers: PolicyBuffers, styles: int) -> int:
    """The network's best tile move; or the heaviest, if `styles` has the seat play plainly."""
    count = tile_moves(buffers.moves, legal_moves(rules, state, buffers.moves))
    if count < 2:
        return int(buffers.moves[0])
    if style_of(styles, state.turn) == PLAIN:
        return heaviest_move(rules, state, buffers.moves, count)
    return int(buffers.moves[weigh_moves(rules, state, count, HASTY, buffers)])


@shared
def play_on(rules: Record, state: Record, buffers: PolicyBuffers, styles: int) -> None:
    """Let every seat play its preferred moves to the end."""
    while not is_over(state):
        play(rules, state, preferred_move(rules, state, buffers, styles))
