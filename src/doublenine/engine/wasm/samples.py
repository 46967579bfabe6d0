"""Small pieces of work that between them call every `@kernel`.

Numba learns an entry point's types from its first call, so the build does this work. The tests do
it again in WebAssembly, and compare the results.
"""

from collections.abc import Iterator

from doublenine.engine import Batch, simulate, solve
from doublenine.engine.arrays import ints
from doublenine.engine.inference import sample_decks
from doublenine.engine.inference.decks import compile_samplers
from doublenine.engine.search.bridge import bridge_for
from doublenine.rules.games import GAMES
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules

_MOVES_MADE, _DECKS = 5, 12


def samples() -> Iterator[object]:
    """Each result, as plain values."""
    compile_samplers()
    solution = solve(Round.deal(Rules.preset("block"), seed=0))
    yield str(solution.move), solution.value, solution.nodes
    for rules in map(Rules.preset, GAMES):
        yield simulate(rules, rounds=20, seed=0).points.tolist()
        yield [part.tolist() for part in Batch(rules, 2, seed=0).reset()]
        round_ = Round.deal(rules, seed=0)
        for _ in range(_MOVES_MADE):
            round_ = round_.play(round_.legal_moves()[0])
        view = round_.view(round_.turn)
        yield simulate(view, rounds=5, seed=0, policy="heaviest").points.tolist()
        yield simulate(view, rounds=2, seed=0, policy="network").points.tolist()
        bridge, decks = bridge_for(view), sample_decks(view, _DECKS, 0)
        points = bridge.play_out(decks, ints(range(_DECKS)), ints(bridge.codes.values()), seed=0)
        yield (
            points.tolist(),
            bridge.likelihoods(decks).tolist(),
            [*bridge.priors(decks[0]).values()],
        )
