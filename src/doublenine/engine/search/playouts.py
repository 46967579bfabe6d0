"""The search's loop over decks, for both kernels. Each passes in its own steps."""

from collections.abc import Callable
from typing import Any

from doublenine.engine.arrays import Decks, Floats, Ints
from doublenine.engine.jit import inline
from doublenine.engine.kernel.chance import stream
from doublenine.engine.kernel.words import side_of
from doublenine.engine.search.styles import (
    CONVENTIONAL,
    PLAIN,
    SKILLED,
    STYLES,
    TEMPERATURES,
    chance_of,
    likelihood,
)

Step = Callable[..., Any]


@inline
def run_decks(
    steps: tuple[Step, Step, Step, Step],
    rules: Any,
    past: Any,
    decks: Decks,
    styles: Ints,
    moves: Ints,
    buffers: Any,
    seed: int,
    likelihoods: Floats,
    points: Floats,
) -> Any:
    """Replay the past in each deck, play out every move from there, and return the last position.

    `likelihoods` comes as ones by deck, side and style, and takes in the other seats' choices.
    `points` is by deck, move and side. Either may be left empty.
    """
    deal, judge, replay, play_out = steps
    for world in range(len(decks)):
        state = deal(rules, past, decks[world], buffers)
        for move in past.moves:
            if likelihoods.shape[1] and state.turn != past.viewer:
                is_partner = side_of(rules, state.turn) == side_of(rules, past.viewer)
                judge(rules, state, move, buffers, likelihoods[world, int(is_partner)])
            state = replay(rules, state, move, decks[world], buffers)
        for rank in range(len(moves)):
            how, rng = styles[world], stream(seed, world)
            play_out(rules, past, state, moves[rank], buffers, how, rng, points[world, rank])
    return state


@inline
def count_choice(
    pips_of: Step, move: int, count: int, buffers: Any, customs: Floats, likelihoods: Floats
) -> None:
    """Take in that a seat made one of the `count` tile moves that are weighed in the buffers.

    `customs` has their worths by convention, or is empty where that style is not looked for.
    """
    if count == 1:
        for style in range(STYLES):
            likelihoods[style] *= likelihood(style, 1.0, 1)
        return
    moves, most, equals = buffers.moves, 0, 0
    for rank in range(count):
        pips = pips_of(moves[rank])
        most, equals = max(most, pips), 1 if pips > most else equals + (pips == most)
    likelihoods[PLAIN] *= likelihood(PLAIN, (pips_of(move) == most) / equals, count)
    skilled = chance_of(move, moves, buffers.worths, count, TEMPERATURES[SKILLED])
    likelihoods[SKILLED] *= likelihood(SKILLED, skilled, count)
    if len(customs):
        usual = chance_of(move, moves, customs, count, TEMPERATURES[CONVENTIONAL])
        likelihoods[CONVENTIONAL] *= likelihood(CONVENTIONAL, usual, count)
