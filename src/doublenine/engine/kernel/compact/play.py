"""What a move does. Nothing here checks that the move is legal."""

from doublenine.engine.intrinsics import lowest, pick, popcount
from doublenine.engine.jit import inline, shared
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
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scores import add_score, score_of
from doublenine.engine.kernel.compact.scoring import pips_won
from doublenine.engine.kernel.compact.state import State, can_draw
from doublenine.engine.kernel.compact.tiles import DOUBLES
from doublenine.engine.kernel.scoring import bonus_earned, bonus_given, for_going_out, last_to_lay
from doublenine.engine.kernel.words import (
    BLOCKED,
    DRAW_ONE,
    HANDED_OVER,
    HAS_DRAWN,
    OUT,
    PLAYING,
    TARGET,
    next_seat,
    side_of,
)


@inline
def play(rules: KernelRules, state: State, move: int) -> State:
    """Make any move but a draw, whose tile is the caller's to choose."""
    if move < PASS_CODE:
        return lay(rules, state, move)
    if move == PASS_CODE:
        return pass_turn(rules, state)
    return State(
        state.hands, state.ends, state.turn ^ 2, HANDED_OVER, state.leader, state.scores, 0
    )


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
    after = State(hands, ends, next_seat(rules, seat), phase, state.leader, scores, 0)
    if rules.has_bonuses:
        return _with_bonuses(rules, state, move, after)
    return after


@inline
def pass_turn(rules: KernelRules, state: State) -> State:
    turn, passes = next_seat(rules, state.turn), state.passes + rules.counts_passes
    after = State(state.hands, state.ends, turn, PLAYING, state.leader, state.scores, passes)
    return _with_bonuses(rules, state, PASS_CODE, after) if rules.has_bonuses else after


@inline
def draw(rules: KernelRules, state: State, tile: int) -> State:
    hands = give(state.hands, state.turn, 1 << tile)
    phase = pick(rules.stuck == DRAW_ONE, HAS_DRAWN, PLAYING)
    phase = pick(_blocks(rules, hands, state.ends), BLOCKED, phase)
    after = State(hands, state.ends, state.turn, phase, state.leader, state.scores, state.passes)
    return _with_bonuses(rules, state, DRAW_CODE, after) if rules.has_bonuses else after


@inline
def _blocks(rules: KernelRules, hands: Hands, ends: Ends) -> bool:
    return (hands.held & fitting(ends) == 0) & (not can_draw(rules, hands))


@shared
def _with_bonuses(rules: KernelRules, before: State, move: int, after: State) -> State:
    """The state after a move, with any bonus that it earned during play or by going out."""
    hands, lays = after.hands, move < PASS_CODE
    down = rules.tiles & ~(hands.held | hands.boneyard)
    bonus = bonus_earned(rules, after, popcount(down), down & DOUBLES != 0, lays, before.passes)
    side = side_of(rules, before.turn if lays else last_to_lay(rules, after))
    needed = score_of(rules.needed, side) - score_of(after.scores, side)
    bonus = bonus_given(rules, bonus, needed)
    phase = pick((bonus > 0) & (bonus >= needed), TARGET, after.phase)
    if phase == OUT:
        joins, shows, ends = joins_of(move), shows_of(move), before.ends.plain
        is_capicu = (joins != shows) & (ends != 0) & (ends & ~(1 << joins | 1 << shows) == 0)
        bonus += for_going_out(rules, pips_won(rules, after, side), is_capicu, joins + shows)
    scores = add_score(after.scores, side, bonus)
    return State(hands, after.ends, after.turn, phase, after.leader, scores, after.passes)
