"""Rounds played out at random."""

import numpy as np
from numpy.typing import NDArray

from doublenine.engine.intrinsics import pick, popcount
from doublenine.engine.jit import inline, kernel
from doublenine.engine.kernel.chance import below, stream
from doublenine.engine.kernel.compact.bridge import kernel_rules_of
from doublenine.engine.kernel.compact.deal import deal
from doublenine.engine.kernel.compact.ends import fitting, joined_plain, plain_ends
from doublenine.engine.kernel.compact.hands import hand_of, without
from doublenine.engine.kernel.compact.moves import (
    joining,
    joins_of,
    legal_moves,
    move_count,
    nth_joining,
    nth_move,
    shows_of,
    tile_of,
)
from doublenine.engine.kernel.compact.play import step
from doublenine.engine.kernel.compact.rules import KernelRules, is_simple
from doublenine.engine.kernel.compact.scoring import points_of, settle
from doublenine.engine.kernel.compact.state import State, is_over
from doublenine.engine.kernel.words import BLOCKED, OUT, PLAYING, next_seat, side_of
from doublenine.rules.ruleset import Rules


@inline
def random_move(rules: KernelRules, state: State, rng: int) -> tuple[int, int]:
    moves = legal_moves(rules, state)
    rank, rng = below(rng, move_count(moves))
    return nth_move(moves, rank), rng


@inline
def play_out(rules: KernelRules, state: State, rng: int) -> tuple[State, int]:
    while not is_over(state):
        if is_simple(rules) and state.phase == PLAYING:
            return _play_out_simple(rules, state, rng)
        move, rng = random_move(rules, state, rng)
        state, rng = step(rules, state, move, rng)
    return state, rng


@inline
def _play_out_simple(rules: KernelRules, state: State, rng: int) -> tuple[State, int]:
    """The same moves with no branch but the loop's, since passes cannot be predicted.

    A seat that is stuck goes through the motions of laying a tile, and the result is dropped.
    """
    hands, turn = state.hands, state.turn
    counts, numbers = state.ends.counts, state.ends.plain
    gone_out = blocked = False
    while not (gone_out | blocked):
        hand = hand_of(hands, turn)
        high, low = joining(hand, numbers)
        choices = popcount(high) + popcount(low)
        rank, rng = below(rng, choices)
        move = nth_joining(high, low, rank)
        ends = joined_plain(rules, plain_ends(counts, numbers), joins_of(move), shows_of(move))
        counts = pick(choices > 0, ends.counts, counts)
        numbers = pick(choices > 0, ends.plain, numbers)
        laid = (high | low) & 1 << tile_of(move)
        hands = without(hands, laid)
        gone_out = hand == laid
        blocked = hands.held & fitting(plain_ends(counts, numbers)) == 0
        turn = next_seat(rules, turn)
    phase = pick(gone_out, OUT, BLOCKED)
    ends = plain_ends(counts, numbers)
    return State(hands, ends, turn, phase, state.leader, state.scores, 0), rng


def play_slice(
    rules: Rules, seed: int, first: int, points: NDArray[np.int32], endings: NDArray[np.int8]
) -> None:
    """Play the rounds of a seed from the `first` on, one for each row."""
    play_rounds(kernel_rules_of(rules), seed, first, points, endings)


@kernel
def play_rounds(
    rules: KernelRules, seed: int, first: int, points: NDArray[np.int32], endings: NDArray[np.int8]
) -> None:
    for row in range(len(endings)):
        state, rng = deal(rules, stream(seed, first + row))
        state, rng = play_out(rules, state, rng)
        outcome = settle(rules, state)
        endings[row] = state.phase
        for seat in range(rules.players):
            points[row, seat] = points_of(state, outcome, side_of(rules, seat))
