"""Simulated rounds in which some seats play as the search's networks do.

These are entry points of their own, because the networks take long to compile.
"""

from typing import NamedTuple

from doublenine.engine.arrays import Decks, Ints, Record, Records, ints
from doublenine.engine.coverage import kernel_for
from doublenine.engine.jit import inline, kernel
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.state import State
from doublenine.engine.kernel.options import stuck_at_start
from doublenine.engine.search.compact import features as compact_features
from doublenine.engine.search.compact import policy as compact_policy
from doublenine.engine.search.compact.tells import observe
from doublenine.engine.search.families import family_of, weights_of
from doublenine.engine.search.general import features as general_features
from doublenine.engine.search.general import policy as general_policy
from doublenine.engine.simulation import compact, general
from doublenine.engine.simulation.rounds import Slice, play_rounds
from doublenine.rules.ruleset import Rules
from doublenine.rules.view import View

_ALL_SKILLED = 0


class CompactWorkspace(NamedTuple):
    start: State
    tells: Ints
    buffers: compact_policy.PolicyBuffers


class GeneralWorkspace(NamedTuple):
    states: Records
    moves: Ints
    buffers: general_policy.PolicyBuffers


def run(start: Rules | View, part: Slice) -> None:
    rules = start.rules if isinstance(start, View) else start
    if kernel_for(rules) == "compact":
        tells = ints(stuck_at_start(start) if isinstance(start, View) else [0] * rules.players)
        own = compact_policy.policy_buffers(weights_of(family_of(rules), compact_features.VERSION))
        coded, state = compact.set_up(start)
        play_compact(coded, part, CompactWorkspace(state, tells, own))
    else:
        buffers = general_policy.policy_buffers(
            weights_of(family_of(rules), general_features.VERSION)
        )
        records, states = general.set_up(start)
        play_general(records, part, GeneralWorkspace(states, buffers.moves, buffers))


@kernel
def play_compact(rules: KernelRules, part: Slice, space: CompactWorkspace) -> None:
    play_rounds((_begin, _choose_compact, _make, compact.score), rules, part, space)


@kernel
def play_general(rules: Records, part: Slice, space: GeneralWorkspace) -> None:
    play_rounds(
        (general.begin, _choose_general, general.make, general.score), rules[0], part, space
    )


@inline
def _begin(
    rules: KernelRules, owners: Ints, deck: Decks, space: CompactWorkspace, rng: int
) -> State:
    for seat in range(rules.players):
        space.buffers.tells[seat] = space.tells[seat]
    return compact.begin(rules, owners, deck, space, rng)


@inline
def _make(
    rules: KernelRules, state: State, move: int, deck: Decks, space: CompactWorkspace, rng: int
) -> State:
    observe(space.buffers.tells, state, move)
    return compact.make(rules, state, move, deck, space, rng)


@inline
def _choose_compact(
    rules: KernelRules, state: State, part: Slice, space: CompactWorkspace, rng: int
) -> tuple[int, int]:
    if (part.random_seats | part.heavy_seats) >> state.turn & 1:
        return compact.choose(rules, state, part, space, rng)
    return compact_policy.preferred_move(rules, state, space.buffers, _ALL_SKILLED), rng


@inline
def _choose_general(
    rules: Record, state: Record, part: Slice, space: GeneralWorkspace, rng: int
) -> tuple[int, int]:
    if (part.random_seats | part.heavy_seats) >> state.turn & 1:
        return general.choose(rules, state, part, space, rng)
    return general_policy.preferred_move(rules, state, space.buffers, _ALL_SKILLED), rng
