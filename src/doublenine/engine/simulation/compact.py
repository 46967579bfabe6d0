"""Simulated rounds on the compact kernel."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from doublenine.engine.arrays import Decks, Ints, Records
from doublenine.engine.intrinsics import lowest, popcount
from doublenine.engine.jit import inline, kernel
from doublenine.engine.kernel.chance import quickly_below, random_subset, stream
from doublenine.engine.kernel.compact import bridge
from doublenine.engine.kernel.compact.deal import deal, dealt
from doublenine.engine.kernel.compact.moves import (
    DRAW_CODE,
    heaviest_move,
    legal_moves,
    move_count,
    nth_move,
    playable,
)
from doublenine.engine.kernel.compact.play import draw
from doublenine.engine.kernel.compact.play import play as play_move
from doublenine.engine.kernel.compact.rules import KernelRules, as_simple, is_simple
from doublenine.engine.kernel.compact.scoring import points_of, settle
from doublenine.engine.kernel.compact.state import State
from doublenine.engine.kernel.words import OUT, side_of
from doublenine.engine.simulation.lanes import LANE, LANES, enter, leave, play_all
from doublenine.engine.simulation.rounds import Slice, opened, play_rounds, record
from doublenine.rules.ruleset import Rules
from doublenine.rules.view import View


class Workspace(NamedTuple):
    """The position without hands, and room for the rounds that are played side by side."""

    start: State
    lanes: Records


def set_up(start: Rules | View) -> tuple[KernelRules, State]:
    if isinstance(start, View):
        return bridge.at_start(start)
    rules = bridge.kernel_rules_of(start)
    return rules, bridge.undealt_round(rules, 0)


def run(start: Rules | View, part: Slice) -> None:
    rules, state = set_up(start)
    play(rules, part, Workspace(state, np.empty(LANES, LANE)))


@kernel
def play(rules: KernelRules, part: Slice, space: Workspace) -> None:
    if is_simple(rules):
        _play_in_lanes(as_simple(rules), part, space)
    else:
        play_rounds((begin, choose, make, score), rules, part, space)


@inline
def begin(rules: KernelRules, owners: Ints, deck: Decks, space: Any, rng: int) -> State:
    return dealt(space.start, owners, deck) if len(deck) else deal(rules, rng)[0]


@inline
def choose(rules: KernelRules, state: State, part: Slice, space: Any, rng: int) -> tuple[int, int]:
    moves = legal_moves(rules, state)
    if not playable(moves):
        return moves.spoken, rng
    rank, rng = quickly_below(rng, move_count(moves))
    is_heavy = part.heavy_seats >> state.turn & 1
    return heaviest_move(moves) if is_heavy else nth_move(moves, rank), rng


@inline
def make(rules: KernelRules, state: State, move: int, deck: Decks, space: Any, rng: int) -> State:
    if move != DRAW_CODE:
        return play_move(rules, state, move)
    boneyard = state.hands.boneyard
    if len(deck):
        tile = int(deck[len(deck) - popcount(boneyard)])
    else:
        tile = lowest(random_subset(stream(rng, popcount(boneyard)), boneyard, 1)[0])
    return draw(rules, state, tile)


@inline
def score(rules: KernelRules, state: State, points: NDArray[np.int32]) -> None:
    outcome = settle(rules, state)
    for seat in range(rules.players):
        points[seat] = points_of(state, outcome, side_of(rules, seat))


@inline
def _play_in_lanes(rules: KernelRules, part: Slice, space: Workspace) -> None:
    """The same rounds as `play_rounds` gives."""
    steps = begin, choose, make, score
    for block in range((len(part.endings) + LANES - 1) // LANES):
        first = block * LANES
        count = 0
        for lane in range(min(LANES, len(part.endings) - first)):
            state = opened(steps, rules, part, space, first + lane)
            if state.phase < OUT:
                enter(rules, part, space.lanes[count], state, first + lane)
                count += 1
            else:
                record(steps, rules, state, part, first + lane)
        play_all(rules, part, space.lanes, count)
        for lane in range(count):
            record(steps, rules, leave(rules, space.lanes[lane]), part, space.lanes[lane].row)
