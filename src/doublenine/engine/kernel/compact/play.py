"""What a move does. Nothing here checks that the move is legal."""

from doublenine.engine.intrinsics import lowest, pick
from doublenine.engine.jit import inline
from doublenine.engine.kernel.chance import random_subset
from doublenine.engine.kernel.compact.ends import Ends, fitting, joined, opened
from doublenine.engine.kernel.compact.hands import Hands, give, hand_of, without
from doublenine.engine.kernel.compact.moves import (
    DRAW_CODE,
    PASS_CODE,
    joins_of,
    kind_of,
    shows_of,
    tile_of,
)
from doublenine.engine.kernel.compact.rules import DRAW_ONE, KernelRules, next_seat, side_of
from doublenine.engine.kernel.compact.scores import add_score, score_of
from doublenine.engine.kernel.compact.state import (
    BLOCKED,
    HANDED_OVER,
    HAS_DRAWN,
    OUT,
    PLAYING,
    TARGET,
    State,
    can_draw,
)

_DOUBLE_BLANK = 0


@inline
def play(rules: KernelRules, state: State, move: int) -> State:
    """Make any move but a draw, whose tile is the caller's to choose."""
    if move < PASS_CODE:
        return lay(rules, state, move)
    if move == PASS_CODE:
        return pass_turn(rules, state)
    return State(state.hands, state.ends, state.turn ^ 2, HANDED_OVER, state.leader, state.scores)


@inline
def step(rules: KernelRules, state: State, move: int, rng: int) -> tuple[State, int]:
    """Make any move. A draw takes a random tile."""
    if move == DRAW_CODE:
        drawn, rng = random_subset(rng, state.hands.boneyard, 1)
        return draw(rules, state, lowest(drawn)), rng
    return play(rules, state, move), rng


@inline
def lay(rules: KernelRules, state: State, move: int) -> State:
    joins, shows, seat = joins_of(move), shows_of(move), state.turn
    if state.phase < PLAYING:
        ends = opened(rules, joins, shows)
    else:
        ends = joined(rules, state.ends, joins, shows, kind_of(move))
    hands, scores = without(state.hands, 1 << tile_of(move)), state.scores
    phase = pick(
        hand_of(hands, seat) == 0, OUT, pick(_blocks(rules, hands, ends), BLOCKED, PLAYING)
    )
    if rules.multiple and ends.total % rules.multiple == 0:
        side = side_of(rules, seat)
        scores = add_score(scores, side, ends.total)
        if score_of(scores, side) >= score_of(rules.needed, side):
            phase = TARGET
    if rules.capicu | rules.chuchazo and phase == OUT:
        scores = add_score(scores, side_of(rules, seat), _bonus(rules, state.ends, move))
    return State(hands, ends, next_seat(rules, seat), phase, state.leader, scores)


@inline
def pass_turn(rules: KernelRules, state: State) -> State:
    turn = next_seat(rules, state.turn)
    return State(state.hands, state.ends, turn, PLAYING, state.leader, state.scores)


@inline
def draw(rules: KernelRules, state: State, tile: int) -> State:
    hands = give(state.hands, state.turn, 1 << tile)
    phase = pick(rules.stuck == DRAW_ONE, HAS_DRAWN, PLAYING)
    phase = pick(_blocks(rules, hands, state.ends), BLOCKED, phase)
    return State(hands, state.ends, state.turn, phase, state.leader, state.scores)


@inline
def _blocks(rules: KernelRules, hands: Hands, ends: Ends) -> bool:
    return (hands.held & fitting(ends) == 0) & (not can_draw(rules, hands))


@inline
def _bonus(rules: KernelRules, before: Ends, move: int) -> int:
    """What going out with this move earns besides the pips."""
    joins, shows = joins_of(move), shows_of(move)
    halves = 1 << joins | 1 << shows
    fits_both_ends = (joins != shows) & (before.plain != 0) & (before.plain & ~halves == 0)
    return rules.capicu * fits_both_ends + rules.chuchazo * (tile_of(move) == _DOUBLE_BLANK)
