"""The steps of the search's loop, on the compact kernel."""

from typing import NamedTuple

from doublenine.engine.arrays import Decks, Floats, Ints
from doublenine.engine.intrinsics import popcount
from doublenine.engine.jit import inline, kernel
from doublenine.engine.kernel.compact.deal import dealt
from doublenine.engine.kernel.compact.moves import (
    DRAW_CODE,
    PASS_CODE,
    joins_of,
    legal_moves,
    move_count,
    shows_of,
)
from doublenine.engine.kernel.compact.play import draw, play
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scoring import points_of, settle
from doublenine.engine.kernel.compact.state import State
from doublenine.engine.search.compact.policy import (
    PolicyBuffers,
    play_on,
    tile_moves,
    weigh_customs,
    weigh_moves,
)
from doublenine.engine.search.compact.tells import observe
from doublenine.engine.search.playouts import count_choice, run_decks


class Past(NamedTuple):
    """Where the history begins, with a deck's `owners` and the `tells` then, and its moves.

    `imagined` is room for the tells of a playout.
    """

    start: State
    owners: Ints
    tells: Ints
    moves: Ints
    viewer: int
    imagined: Ints


@kernel
def run(
    rules: KernelRules,
    past: Past,
    decks: Decks,
    styles: Ints,
    moves: Ints,
    buffers: PolicyBuffers,
    seed: int,
    likelihoods: Floats,
    points: Floats,
) -> int:
    """`run_decks`. The buffers are left with the mover's tile moves, whose number it returns."""
    steps = _deal, _judge, _replay, _play_out
    state = run_decks(steps, rules, past, decks, styles, moves, buffers, seed, likelihoods, points)
    own = tile_moves(legal_moves(rules, state))
    weigh_moves(rules, state, own, buffers)
    return move_count(own)


@inline
def _deal(rules: KernelRules, past: Past, deck: Decks, buffers: PolicyBuffers) -> State:
    for seat in range(rules.players):
        buffers.tells[seat] = past.tells[seat]
    return dealt(past.start, past.owners, deck)


@inline
def _judge(
    rules: KernelRules, state: State, move: int, buffers: PolicyBuffers, likelihoods: Floats
) -> None:
    moves = tile_moves(legal_moves(rules, state))
    count = move_count(moves)
    if move < PASS_CODE and count:
        if count > 1:
            weigh_moves(rules, state, moves, buffers)
        if count > 1 and rules.partners:
            weigh_customs(rules, state, moves, buffers)
        customs = buffers.customs[: count * rules.partners]
        count_choice(_pips_of, move, count, buffers, customs, likelihoods)


@inline
def _pips_of(move: int) -> int:
    return joins_of(move) + shows_of(move)


@inline
def _replay(
    rules: KernelRules, state: State, move: int, deck: Decks, buffers: PolicyBuffers
) -> State:
    observe(buffers.tells, state, move)
    if move == DRAW_CODE:
        return draw(rules, state, int(deck[len(deck) - popcount(state.hands.boneyard)]))
    return play(rules, state, move)


@inline
def _play_out(
    rules: KernelRules,
    past: Past,
    state: State,
    move: int,
    buffers: PolicyBuffers,
    styles: int,
    rng: int,
    points: Floats,
) -> None:
    for seat in range(rules.players):
        past.imagined[seat] = buffers.tells[seat]
    weights, _, moves, worths, customs = buffers
    imagined = PolicyBuffers(weights, past.imagined, moves, worths, customs)
    end = play_on(rules, state, move, imagined, styles, rng)
    outcome = settle(rules, end)
    for side in range(len(points)):
        points[side] = points_of(end, outcome, side)
