"""The compiled half of looking ahead: how well deals explain the play, and playing them out."""

from typing import NamedTuple

from doublenine.engine.arrays import Decks, Floats, Ints
from doublenine.engine.jit import inline, kernel, shared
from doublenine.engine.kernel.chance import stream
from doublenine.engine.kernel.compact.hands import give
from doublenine.engine.kernel.compact.moves import (
    DRAW_CODE,
    PASS_CODE,
    legal_moves,
    move_count,
    playable,
    tile_of,
)
from doublenine.engine.kernel.compact.play import draw, play
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scoring import points_of, settle
from doublenine.engine.kernel.compact.state import State
from doublenine.engine.kernel.words import side_count, side_of
from doublenine.engine.search.compact.policy import (
    PolicyBuffers,
    heaviest_moves,
    play_on,
    tile_moves,
    weigh_moves,
)
from doublenine.engine.search.compact.tells import observe
from doublenine.engine.search.network import soften
from doublenine.engine.search.styles import TEMPERATURE, count_choice


class Past(NamedTuple):
    """Where the history begins, with the seats' tile `counts` and `tells` then, and its moves."""

    start: State
    counts: Ints
    tells: Ints
    moves: Ints
    viewer: int


@inline
def dealt(past: Past, deck: Decks) -> tuple[State, int]:
    """The start with a deck's hands, and the place in the deck of the first tile to draw."""
    hands, ends, turn, phase, leader, scores, passes = past.start
    place = 0
    for seat in range(len(past.counts)):
        hand = 0
        for _ in range(past.counts[seat]):
            hand, place = hand | 1 << int(deck[place]), place + 1
        hands = give(hands, seat, hand)
    return State(hands, ends, turn, phase, leader, scores, passes), place


@shared
def _replay(
    rules: KernelRules, past: Past, deck: Decks, buffers: PolicyBuffers, likelihoods: Floats
) -> State:
    """The present position of a deck, with its tells in the buffers.

    Unless `likelihoods` is empty, they take in the other seats' choices.
    """
    state, place = dealt(past, deck)
    for seat in range(rules.players):
        buffers.tells[seat] = past.tells[seat]
    for move in past.moves:
        if len(likelihoods) and move < PASS_CODE and state.turn != past.viewer:
            _judge(rules, state, move, past.viewer, buffers, likelihoods)
        observe(buffers.tells, state, move)
        if move == DRAW_CODE:
            state, place = draw(rules, state, int(deck[place])), place + 1
        else:
            state = play(rules, state, move)
    return state


@inline
def _judge(
    rules: KernelRules,
    state: State,
    move: int,
    viewer: int,
    buffers: PolicyBuffers,
    likelihoods: Floats,
) -> None:
    moves = tile_moves(legal_moves(rules, state))
    count, skilled = move_count(moves), 1.0
    if count > 1:
        soften(buffers.worths, count, weigh_moves(rules, state, moves, buffers), TEMPERATURE)
        for rank in range(count):
            skilled = buffers.worths[rank] if buffers.moves[rank] == move else skilled
    heaviest = heaviest_moves(moves)
    plain = (playable(heaviest) >> tile_of(move) & 1) / move_count(heaviest)
    is_partner = side_of(rules, state.turn) == side_of(rules, viewer)
    count_choice(likelihoods, skilled, plain, count, is_partner)


@kernel
def explore(
    rules: KernelRules,
    past: Past,
    decks: Decks,
    plain_seats: Ints,
    moves: Ints,
    buffers: PolicyBuffers,
    imagined: PolicyBuffers,
    seed: int,
    likelihoods: Floats,
    points: Floats,
) -> int:
    """Replay each deck, and play out every move from there. Either half may be left empty.

    `likelihoods` comes as ones by deck and style, and `points` is by deck, move and side. The
    buffers are left with the network's own opinion of the tile moves, whose number it returns.
    """
    state = past.start
    for world in range(len(decks)):
        state = _replay(rules, past, decks[world], buffers, likelihoods[world])
        rng = stream(seed, world)
        for rank in range(len(moves)):
            for seat in range(rules.players):
                imagined.tells[seat] = buffers.tells[seat]
            end = play_on(rules, state, moves[rank], imagined, plain_seats[world], rng)
            outcome = settle(rules, end)
            for side in range(side_count(rules)):
                points[world, rank, side] = points_of(end, outcome, side)
    return _weigh_own_moves(rules, state, buffers)


@inline
def _weigh_own_moves(rules: KernelRules, state: State, buffers: PolicyBuffers) -> int:
    # Called straight from a kernel, the network would be compiled a second time.
    moves = tile_moves(legal_moves(rules, state))
    weigh_moves(rules, state, moves, buffers)
    return move_count(moves)
