"""The order in which the solver tries moves. It changes the work, never the answer."""

from doublenine.engine.arrays import Record
from doublenine.engine.intrinsics import pick, popcount
from doublenine.engine.jit import inline
from doublenine.engine.kernel.compact.ends import fitting, joined
from doublenine.engine.kernel.compact.hands import hand_of
from doublenine.engine.kernel.compact.moves import (
    PASS_CODE,
    Moves,
    joins_of,
    kind_of,
    nth_move,
    shows_of,
)
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scoring import side_tiles
from doublenine.engine.kernel.compact.state import State
from doublenine.engine.kernel.compact.tiles import SUIT
from doublenine.engine.kernel.words import PLAYING, next_seat, side_of

# A frame's list holds each move below its promise, so that plain comparison ranks them.
_MOVE_BITS = 9
_MOVE_MASK = (1 << _MOVE_BITS) - 1
_FIRST = 1 << 20


@inline
def rank_moves(
    rules: KernelRules, state: State, moves: Moves, best_before: int, frame: Record
) -> None:
    for rank in range(frame.count):
        move = nth_move(moves, rank)
        promise = _promise(rules, state, move) if move < PASS_CODE else -_FIRST
        frame.moves[rank] = pick(move == best_before, _FIRST, promise) << _MOVE_BITS | move


@inline
def next_move(frame: Record) -> int:
    """The most promising move not yet tried. Most frames need only one, so nothing is sorted."""
    top = frame.moves[frame.tried]
    for place in range(frame.tried + 1, frame.count):
        other = frame.moves[place]
        frame.moves[place], top = min(top, other), max(top, other)
    frame.moves[frame.tried] = top
    frame.tried += 1
    return last_move(frame)


@inline
def last_move(frame: Record) -> int:
    return int(frame.moves[frame.tried - 1]) & _MOVE_MASK


@inline
def _promise(rules: KernelRules, state: State, move: int) -> int:
    """Shed weight and doubles, cover the opponents' numbers, and above all leave few replies."""
    joins, shows = joins_of(move), shows_of(move)
    if state.phase < PLAYING:
        fits, scored = int(SUIT[joins] | SUIT[shows]), 0
    else:
        ends = joined(rules, state.ends, joins, shows, kind_of(move))
        fits = fitting(ends)
        scored = ends.total if rules.multiple and ends.total % rules.multiple == 0 else 0
    follower = next_seat(rules, state.turn)
    replies = popcount(hand_of(state.hands, follower) & fits)
    opposing = side_tiles(rules, state, side_of(rules, follower))
    # Fitted to the node counts of Cuban and Latin deals.
    return (
        (joins + shows)
        + 4 * (joins == shows)
        + 4 * scored
        + 4 * popcount(opposing & SUIT[joins])
        - 6 * popcount(opposing & fits)
        - pick(replies == 0, 20, 12 * replies)
    )
