"""Small pieces of work that between them call every `@kernel` that the app needs.

Numba learns an entry point's types from its first call, so the build does this work. The tests do
it again in WebAssembly, and compare the results. `simulate`, `solve` and `Batch` are left out,
since the app never calls them and every phone would have to download them.
"""

from collections.abc import Iterator

from doublenine.engine.arrays import ints
from doublenine.engine.inference import sample_decks
from doublenine.engine.inference.decks import compile_samplers
from doublenine.engine.search.bridge import bridge_for
from doublenine.engine.search.styles import STYLES, seats_playing
from doublenine.rules.games import GAMES
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules

_MOVES_MADE, _DECKS = 5, 12


def samples() -> Iterator[object]:
    """Each result, as plain values."""
    styles = ints(seats_playing(deck % STYLES, [deck % 2]) for deck in range(_DECKS))
    compile_samplers()
    for rules in map(Rules.preset, GAMES):
        round_ = Round.deal(rules, seed=0)
        for _ in range(_MOVES_MADE):
            round_ = round_.play(round_.legal_moves()[0])
        view = round_.view(round_.turn)
        bridge, decks = bridge_for(view), sample_decks(view, _DECKS, 0)
        points = bridge.play_out(decks, styles, ints(bridge.codes.values()), seed=0)
        yield (
            points.tolist(),
            bridge.likelihoods(decks).tolist(),
            [*bridge.priors(decks[0]).values()],
        )
