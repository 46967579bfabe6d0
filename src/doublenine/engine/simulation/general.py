"""Simulated rounds on the general kernel."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from doublenine.engine.arrays import Decks, Ints, Record, Records
from doublenine.engine.jit import inline, kernel
from doublenine.engine.kernel.chance import quickly_below, stream
from doublenine.engine.kernel.general import bridge
from doublenine.engine.kernel.general.codes import DRAW_CODE
from doublenine.engine.kernel.general.deal import deal, deal_deck, shuffle_next
from doublenine.engine.kernel.general.moves import MOST_MOVES, heaviest_move, legal_moves
from doublenine.engine.kernel.general.play import play as play_move
from doublenine.engine.kernel.words import side_of
from doublenine.engine.simulation.rounds import Slice, play_rounds
from doublenine.rules.ruleset import Rules
from doublenine.rules.view import View


class Workspace(NamedTuple):
    """`states` has the position without hands and then room to play in, `moves` room to list in."""

    states: Records
    moves: Ints


def set_up(start: Rules | View) -> tuple[Records, Records]:
    if isinstance(start, View):
        return bridge.at_start(start, room=1)
    return bridge.kernel_rules_of(start), bridge.undealt(start, room=1)


def run(start: Rules | View, part: Slice) -> None:
    rules, states = set_up(start)
    play(rules, part, Workspace(states, np.empty(MOST_MOVES, np.int64)))


@kernel
def play(rules: Records, part: Slice, space: Workspace) -> None:
    play_rounds((begin, choose, make, score), rules[0], part, space)


@inline
def begin(rules: Record, owners: Ints, deck: Decks, space: Any, rng: int) -> Record:
    if len(deck):
        deal_deck(rules, space.states[0], space.states[1], owners, deck)
    else:
        deal(rules, space.states[0], space.states[1], rng)
    return space.states[1]


@inline
def choose(rules: Record, state: Record, part: Slice, space: Any, rng: int) -> tuple[int, int]:
    count = legal_moves(rules, state, space.moves)
    if part.heavy_seats >> state.turn & 1:
        return heaviest_move(rules, state, space.moves, count), rng
    rank, rng = quickly_below(rng, count)
    return space.moves[rank], rng


@inline
def make(rules: Record, state: Record, move: int, deck: Decks, space: Any, rng: int) -> Record:
    if move == DRAW_CODE and not len(deck):
        shuffle_next(state, stream(rng, state.left))
    play_move(rules, state, move)
    return state


@inline
def score(rules: Record, state: Record, points: NDArray[np.int32]) -> None:
    for seat in range(rules.players):
        points[seat] = state.scores[side_of(rules, seat)]
