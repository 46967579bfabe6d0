"""Rounds of self-play on the general kernel, and the gradient from them."""

from doublenine import Rules
from doublenine.engine.arrays import Record, Records
from doublenine.engine.intrinsics import copy_record
from doublenine.engine.jit import inline, kernel
from doublenine.engine.kernel.chance import below, stream, uniform
from doublenine.engine.kernel.general.bridge import kernel_rules_of, undealt
from doublenine.engine.kernel.general.deal import deal
from doublenine.engine.kernel.general.moves import legal_moves, tile_moves
from doublenine.engine.kernel.general.play import play
from doublenine.engine.kernel.general.scoring import margin
from doublenine.engine.kernel.general.state import is_over
from doublenine.engine.search.families import unit_of
from doublenine.engine.search.general.features import SIZES, VERSION, describe, sight_of
from doublenine.engine.search.general.policy import (
    HASTY,
    PolicyBuffers,
    play_on,
    policy_buffers,
    preferred_move,
    weigh_moves,
)
from doublenine.engine.search.network import Weights
from training.gradient import PLAIN_SHARE, Lesson, attend, centre, other_seats, push

__all__ = ["SIZES", "VERSION", "learn"]


def learn(rules: Rules, weights: Weights, seed: int, rounds: int, lesson: Lesson) -> None:
    # Where each round has its own double, they all come up in turn.
    number = seed % (rules.policies.opening.last_round(rules) or 1)
    position = kernel_rules_of(rules, number), undealt(rules, number, room=2)
    buffers, imagined = policy_buffers(weights), policy_buffers(weights)
    _learn(*position, buffers, imagined, unit_of(rules), seed, rounds, lesson)


@kernel
def _learn(
    all_rules: Records,
    states: Records,
    buffers: PolicyBuffers,
    imagined: PolicyBuffers,
    unit: float,
    seed: int,
    rounds: int,
    lesson: Lesson,
) -> None:
    """Play rounds, play out the moves of every choice, and pull their worths toward the results."""
    rules, state, future = all_rules[0], states[1], states[2]
    for index in range(rounds):
        rng = _shuffle_boneyard(state, deal(rules, states[0], state, stream(seed, index)))
        learner, rng = below(rng, rules.players)
        lot, rng = uniform(rng)
        plain_seats = other_seats(rules, learner) * (lot < PLAIN_SHARE)
        while not is_over(state):
            count = tile_moves(buffers.moves, legal_moves(rules, state, buffers.moves))
            if count < 2 or plain_seats >> state.turn & 1:
                play(rules, state, preferred_move(rules, state, buffers, plain_seats))
                continue
            best = weigh_moves(rules, state, count, HASTY, buffers)
            chosen, rng = attend(buffers.worths, count, best, lesson, rng)
            for rank in range(count):
                if lesson.attention[rank]:
                    copy_record(future, state)
                    play(rules, future, buffers.moves[rank])
                    play_on(rules, future, imagined, plain_seats)
                    lesson.misses[rank] += margin(rules, future, state.turn) / unit
            centre(lesson, count)
            sight, room = sight_of(rules, state), buffers.ends[0]
            for rank in range(count):
                if lesson.attention[rank]:
                    move = buffers.moves[rank]
                    features = describe(rules, state, sight, move, room, HASTY, buffers.path)
                    push(buffers.weights, features, SIZES, rank, lesson)
            play(rules, state, buffers.moves[chosen])


@inline
def _shuffle_boneyard(state: Record, rng: int) -> int:
    tiles = state.boneyard
    for last in range(state.left):
        place, rng = below(rng, last + 1)
        tiles[place], tiles[last] = tiles[last], tiles[place]
    return rng
