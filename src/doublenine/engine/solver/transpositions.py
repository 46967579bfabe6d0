"""The solver's transposition table, with bounds on the positions seen, and the path it is on."""

from typing import NamedTuple

import numpy as np

from doublenine.engine.arrays import Ints, Record, Records
from doublenine.engine.intrinsics import popcount, scramble
from doublenine.engine.jit import inline
from doublenine.engine.kernel.compact.moves import MOST_MOVES
from doublenine.engine.kernel.compact.state import State
from doublenine.engine.kernel.compact.storage import STATE_FIELDS
from doublenine.engine.kernel.compact.tiles import TILES

UNBOUNDED = 30_000
NO_LIMIT = 1 << 62

_ENTRY = np.dtype([("key", "i8"), ("lower", "i2"), ("upper", "i2"), ("move", "i2")], align=True)
_PROGRESS = ("key", "lower", "upper", "best", "best_move", "tried", "count")
_FRAME = np.dtype(
    [*STATE_FIELDS, *((n, "i8") for n in _PROGRESS), ("moves", "i8", MOST_MOVES)], align=True
)
_TALLY = np.dtype([("nodes", "i8"), ("limit", "i8"), ("move", "i8")], align=True)
# Only a choice needs a frame: at most one for each tile, and one for handing over the lead.
_DEEPEST = TILES + 2
_SALTS = (0x2D358DCCAA6C78A5, 0x4B33A62ED433D4A3, 0x4D5A2DA51DE1AA47, 0x1D8E4E27C47D124F)


class Workspace(NamedTuple):
    """The memory of one thread. Its table must be empty at the start of a solve."""

    table: Records
    frames: Records
    tally: (
        Records  # one record: a search gives up when `nodes` passes `limit`, or leaves its `move`
    )
    draws: Ints  # the tile that is drawn when the boneyard holds so many


def workspace(bits: int = 16) -> Workspace:
    """Room for 2**bits positions, at 16 bytes each."""
    tally = np.zeros(1, _TALLY)
    tally["limit"] = NO_LIMIT
    draws = np.zeros(TILES + 1, np.int64)
    return Workspace(np.zeros(1 << bits, _ENTRY), np.zeros(_DEEPEST, _FRAME), tally, draws)


@inline
def key_of(state: State) -> int:
    """A position's name."""
    hands, ends = state.hands, state.ends
    tiles = hands.held | state.turn << TILES | state.phase << TILES + 2
    key = scramble(tiles ^ _SALTS[0], ends.counts ^ _SALTS[1])
    doubles = ends.sides | ends.tips << 20 | ends.spinners << 40
    key = scramble(key ^ hands.ones & hands.held, doubles ^ _SALTS[2])
    key = scramble(key ^ hands.twos & hands.held, state.scores.first ^ _SALTS[3])
    return key ^ popcount(hands.boneyard) ^ state.passes << 6


@inline
def entry_for(table: Records, key: int) -> Record:
    return table[key & len(table) - 1]
