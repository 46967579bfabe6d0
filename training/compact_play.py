"""Rounds of self-play on the compact kernel, and the gradient from them."""

from doublenine import Rules
from doublenine.engine.jit import kernel
from doublenine.engine.kernel.chance import below, stream, uniform
from doublenine.engine.kernel.compact.bridge import kernel_rules_of
from doublenine.engine.kernel.compact.deal import deal
from doublenine.engine.kernel.compact.moves import legal_moves, move_count
from doublenine.engine.kernel.compact.play import step
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scoring import margin
from doublenine.engine.kernel.compact.state import is_over
from doublenine.engine.search.compact.features import SIZES, VERSION, describe, sight_of
from doublenine.engine.search.compact.policy import (
    PolicyBuffers,
    play_on,
    policy_buffers,
    preferred_move,
    tile_moves,
    weigh_moves,
)
from doublenine.engine.search.compact.tells import observe
from doublenine.engine.search.network import Weights
from doublenine.engine.search.styles import SKILLED, style_of
from training.gradient import PLAIN_SHARE, Lesson, attend, centre, other_seats, push

__all__ = ["SIZES", "VERSION", "learn"]


def learn(rules: Rules, weights: Weights, seed: int, rounds: int, lesson: Lesson) -> None:
    buffers, imagined = policy_buffers(weights), policy_buffers(weights)
    _learn(kernel_rules_of(rules), buffers, imagined, seed, rounds, lesson)


@kernel
def _learn(
    rules: KernelRules,
    buffers: PolicyBuffers,
    imagined: PolicyBuffers,
    seed: int,
    rounds: int,
    lesson: Lesson,
) -> None:
    """Play rounds, play out the moves of every choice, and pull their worths toward the results."""
    for index in range(rounds):
        state, rng = deal(rules, stream(seed, index))
        learner, rng = below(rng, rules.players)
        lot, rng = uniform(rng)
        styles = other_seats(rules, learner) * (lot < PLAIN_SHARE)
        for seat in range(rules.players):
            buffers.tells[seat] = 0
        while not is_over(state):
            moves = tile_moves(legal_moves(rules, state))
            count = move_count(moves)
            if count < 2 or style_of(styles, state.turn) != SKILLED:
                move = preferred_move(rules, state, buffers, styles)
            else:
                best = weigh_moves(rules, state, moves, buffers)
                chosen, rng = attend(buffers.worths, count, best, lesson, rng)
                for rank in range(count):
                    if lesson.attention[rank]:
                        for seat in range(rules.players):
                            imagined.tells[seat] = buffers.tells[seat]
                        end = play_on(rules, state, buffers.moves[rank], imagined, styles, rng)
                        lesson.misses[rank] += margin(rules, end, state.turn)
                centre(lesson, count)
                sight, move = sight_of(rules, state, buffers.tells), buffers.moves[chosen]
                for rank in range(count):
                    features = describe(rules, sight, buffers.moves[rank])
                    push(buffers.weights, features, SIZES, rank, lesson)
            observe(buffers.tells, state, move)
            state, rng = step(rules, state, move, rng)
