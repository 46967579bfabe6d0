"""The steps of the search's loop, on the general kernel."""

from typing import NamedTuple

from doublenine.engine.arrays import Decks, Floats, Ints, Record, Records
from doublenine.engine.intrinsics import copy_record
from doublenine.engine.jit import inline, kernel
from doublenine.engine.kernel.general.codes import PASS_CODE
from doublenine.engine.kernel.general.deal import deal_deck
from doublenine.engine.kernel.general.moves import legal_moves, tile_moves
from doublenine.engine.kernel.general.play import play
from doublenine.engine.search.general.policy import (
    CAREFUL,
    HASTY,
    PolicyBuffers,
    pips_of,
    play_on,
    weigh_moves,
)
from doublenine.engine.search.playouts import count_choice, run_decks


class Past(NamedTuple):
    """Where the history begins, with the `owners` of the places in a deck then, and its moves.

    `states` has that start, and then room for the present position and an imagined one.
    """

    rules: Records
    states: Records
    owners: Ints
    moves: Ints
    viewer: int


@kernel
def run(
    past: Past,
    decks: Decks,
    styles: Ints,
    moves: Ints,
    buffers: PolicyBuffers,
    likelihoods: Floats,
    points: Floats,
) -> int:
    """`run_decks`. The buffers are left with the mover's tile moves, whose number it returns."""
    rules, steps = past.rules[0], (_deal, _judge, _replay, _play_out)
    state = run_decks(steps, rules, past, decks, styles, moves, buffers, 0, likelihoods, points)
    count = tile_moves(buffers.moves, legal_moves(rules, state, buffers.moves))
    weigh_moves(rules, state, count, CAREFUL, buffers)
    return count


@inline
def _deal(rules: Record, past: Past, deck: Decks, buffers: PolicyBuffers) -> Record:
    deal_deck(rules, past.states[0], past.states[1], past.owners, deck)
    return past.states[1]


@inline
def _judge(
    rules: Record, state: Record, move: int, buffers: PolicyBuffers, likelihoods: Floats
) -> None:
    if move < PASS_CODE:
        count = tile_moves(buffers.moves, legal_moves(rules, state, buffers.moves))
        if count > 1:
            weigh_moves(rules, state, count, HASTY, buffers)
        count_choice(pips_of, move, count, buffers, buffers.worths[:0], likelihoods)


@inline
def _replay(rules: Record, state: Record, move: int, deck: Decks, buffers: PolicyBuffers) -> Record:
    """The position holds the order of the boneyard, so nothing is drawn from the deck."""
    play(rules, state, move)
    return state


@inline
def _play_out(
    rules: Record,
    past: Past,
    state: Record,
    move: int,
    buffers: PolicyBuffers,
    styles: int,
    rng: int,
    points: Floats,
) -> None:
    imagined = past.states[2]
    copy_record(imagined, state)
    play(rules, imagined, move)
    play_on(rules, imagined, buffers, styles)
    for side in range(len(points)):
        points[side] = imagined.scores[side]
