"""The exact value of a round for two sides, with every tile known.

The value is closed in on by probes (MTD(f)). Each is an alpha-beta search with a null window: it
asks only whether side 0 can reach a goal. The search keeps its own stack, since Numba cannot
cache recursive code. Values are side 0's points less side 1's, except where stated.
"""

from doublenine.engine.arrays import Record
from doublenine.engine.intrinsics import pick, popcount
from doublenine.engine.jit import inline, kernel
from doublenine.engine.kernel.compact.moves import (
    DRAW_CODE,
    NO_MOVE,
    legal_moves,
    move_count,
    nth_move,
)
from doublenine.engine.kernel.compact.play import draw, play
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scoring import points_of, settle, side_tiles
from doublenine.engine.kernel.compact.state import State, can_draw, is_over
from doublenine.engine.kernel.compact.storage import keep, kept
from doublenine.engine.kernel.compact.tiles import pips
from doublenine.engine.kernel.scoring import award
from doublenine.engine.kernel.words import ALL, NEVER_DRAW
from doublenine.engine.solver.ordering import last_move, next_move, rank_moves
from doublenine.engine.solver.transpositions import UNBOUNDED, Workspace, entry_for, key_of

_UNKNOWN = 1 << 20


@kernel
def best(rules: KernelRules, state: State, work: Workspace) -> int:
    """The value for the mover's side. The tally gets a best move; NO_MOVE if the nodes ran out."""
    if rules.has_bonuses or rules.counts_passes or rules.multiple or rules.stuck != NEVER_DRAW:
        return _best(rules, state, work)
    # The same again, in a copy from which the compiler can drop drawing and points during play.
    hands, ends, turn, phase, leader, scores, _ = state
    return _best(rules, State(hands, ends, turn, phase, leader, scores, 0), work)


@inline
def _best(rules: KernelRules, state: State, work: Workspace) -> int:
    sign = _sign(state.turn)
    lower, upper, goal, best_move = -UNBOUNDED, UNBOUNDED, 1, NO_MOVE
    while lower < upper:
        value, move = _probe(rules, state, goal, work)
        if move == NO_MOVE:
            best_move = NO_MOVE
            break
        if _suits(sign, value, goal):
            best_move = move
        if value >= goal:
            lower, goal = value, value + 1
        else:
            upper = goal = value
    work.tally[0].move = best_move
    return sign * lower


@inline
def _probe(rules: KernelRules, state: State, goal: int, work: Workspace) -> tuple[int, int]:
    """A bound on the value that lies on the same side of the goal as it, and the move found."""
    tally, depth = work.tally[0], -1
    while tally.nodes < tally.limit:
        tally.nodes += 1
        at_root = depth < 0
        value, move = _UNKNOWN if at_root else _evident(rules, state, goal), NO_MOVE
        if value == _UNKNOWN:
            moves = legal_moves(rules, state)
            count = move_count(moves)
            if count == 1 and not at_root:
                move = nth_move(moves, 0)
            else:
                frame = work.frames[depth + 1]
                _recall(frame, work, key_of(state))
                if not at_root and (frame.lower >= goal) | (frame.upper < goal):
                    value = pick(frame.lower >= goal, frame.lower, frame.upper)
                else:
                    depth += 1
                    keep(frame, state)
                    frame.best, frame.tried, frame.count = -UNBOUNDED, 0, count
                    rank_moves(rules, state, moves, frame.best_move, frame)
                    move = next_move(frame)
        while value != _UNKNOWN:
            frame = work.frames[depth]
            value = _hand_back(frame, work, value, goal)
            if value == _UNKNOWN:
                state, move = kept(frame), next_move(frame)
            elif depth == 0:
                return value, frame.best_move
            else:
                depth -= 1
        if move == DRAW_CODE:
            state = draw(rules, state, work.draws[popcount(state.hands.boneyard)])
        else:
            state = play(rules, state, move)
    return 0, NO_MOVE


@inline
def _evident(rules: KernelRules, state: State, goal: int) -> int:
    """The value of a finished round, or a bound from the pips left that answers the probe."""
    if is_over(state):
        outcome = settle(rules, state)
        return points_of(state, outcome, 0) - points_of(state, outcome, 1)
    if rules.multiple | rules.counts_passes or can_draw(rules, state.hands):
        return _UNKNOWN
    # Hands only get lighter, so no side can win more than its opponents' pips are worth now.
    loser = 1 if goal > 0 else 0
    at_stake = state.hands.held if rules.scoring == ALL else side_tiles(rules, state, loser)
    most = award(rules, 0, pips(at_stake)) + rules.round_bonus
    if rules.has_bonuses:
        most = (most << rules.capicu_doubles) + rules.capicu + rules.chuchazo
    if goal > 0:
        return most if most < goal else _UNKNOWN
    return -most if -most >= goal else _UNKNOWN


@inline
def _recall(frame: Record, work: Workspace, key: int) -> None:
    entry = entry_for(work.table, key)
    known = entry.key == key
    frame.key = key
    frame.lower = pick(known, entry.lower, -UNBOUNDED)
    frame.upper = pick(known, entry.upper, UNBOUNDED)
    frame.best_move = pick(known, entry.move, NO_MOVE)


@inline
def _hand_back(frame: Record, work: Workspace, value: int, goal: int) -> int:
    """Tell a frame what its last move was worth, and return its own value if that settles it."""
    sign = _sign(frame.turn)
    frame.best_move = pick(sign * value > frame.best, last_move(frame), frame.best_move)
    frame.best = max(frame.best, sign * value)
    if not (_suits(sign, value, goal) | (frame.tried == frame.count)):
        return _UNKNOWN
    value = sign * int(frame.best)
    entry = entry_for(work.table, frame.key)
    entry.key, entry.move = frame.key, frame.best_move
    entry.lower = pick(value >= goal, value, frame.lower)
    entry.upper = pick(value >= goal, frame.upper, value)
    return value


@inline
def _sign(seat: int) -> int:
    return 1 - 2 * (seat & 1)


@inline
def _suits(sign: int, value: int, goal: int) -> bool:
    """Whether a value is on the side of the goal that the mover wants."""
    return (value >= goal) == (sign > 0)
