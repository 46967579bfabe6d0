"""The compiled half of looking ahead: how well deals explain the play, and playing them out."""

from typing import NamedTuple

from doublenine.engine.arrays import Decks, Floats, Ints, Record, Records
from doublenine.engine.intrinsics import copy_record
from doublenine.engine.jit import inline, kernel
from doublenine.engine.kernel.general.codes import PASS_CODE
from doublenine.engine.kernel.general.moves import legal_moves, tile_moves
from doublenine.engine.kernel.general.play import play
from doublenine.engine.kernel.general.state import give
from doublenine.engine.kernel.words import side_count, side_of
from doublenine.engine.search.general.policy import (
    CAREFUL,
    HASTY,
    PolicyBuffers,
    heaviest,
    pips_of,
    play_on,
    weigh_moves,
)
from doublenine.engine.search.network import soften
from doublenine.engine.search.styles import TEMPERATURE, count_choice


class Past(NamedTuple):
    """Where the history begins, with the seats' tile `counts` then, and its moves.

    `states` has that start, and then room for the present position and an imagined one.
    """

    rules: Records
    states: Records
    counts: Ints
    moves: Ints
    viewer: int


@kernel
def explore(
    past: Past,
    decks: Decks,
    plain_seats: Ints,
    moves: Ints,
    buffers: PolicyBuffers,
    likelihoods: Floats,
    points: Floats,
) -> int:
    """Replay each deck, and play out every move from there. Either half may be left empty.

    `likelihoods` comes as ones by deck and style, and `points` is by deck, move and side. The
    buffers are left with the network's own opinion of the tile moves, whose number it returns.
    """
    rules, state, imagined = past.rules[0], past.states[1], past.states[2]
    for world in range(len(decks)):
        _deal(rules, past, decks[world], state)
        for move in past.moves:
            if likelihoods.shape[1] and move < PASS_CODE and state.turn != past.viewer:
                _judge(rules, state, move, past.viewer, buffers, likelihoods[world])
            play(rules, state, move)
        for rank in range(len(moves)):
            copy_record(imagined, state)
            play(rules, imagined, moves[rank])
            play_on(rules, imagined, buffers, plain_seats[world])
            for side in range(side_count(rules)):
                points[world, rank, side] = imagined.scores[side]
    count = tile_moves(buffers.moves, legal_moves(rules, state, buffers.moves))
    weigh_moves(rules, state, count, CAREFUL, buffers)
    return count


@inline
def _deal(rules: Record, past: Past, deck: Decks, state: Record) -> None:
    copy_record(state, past.states[0])
    place = 0
    for seat in range(rules.players):
        for _ in range(past.counts[seat]):
            give(rules, state, seat, deck[place])
            place += 1
    state.left = len(deck) - place
    for rank in range(state.left):
        state.boneyard[rank] = deck[len(deck) - 1 - rank]


@inline
def _judge(
    rules: Record,
    state: Record,
    move: int,
    viewer: int,
    buffers: PolicyBuffers,
    likelihoods: Floats,
) -> None:
    moves = buffers.moves
    count, skilled, equals = tile_moves(moves, legal_moves(rules, state, moves)), 1.0, 0
    if count > 1:
        soften(buffers.worths, count, weigh_moves(rules, state, count, HASTY, buffers), TEMPERATURE)
    most = pips_of(moves[heaviest(moves, count)])
    for rank in range(count):
        skilled = buffers.worths[rank] if count > 1 and moves[rank] == move else skilled
        equals += pips_of(moves[rank]) == most
    is_partner = side_of(rules, state.turn) == side_of(rules, viewer)
    count_choice(likelihoods, skilled, (pips_of(move) == most) / equals, count, is_partner)
