"""Rounds played out at random."""

from doublenine.engine.chance import below, stream
from doublenine.engine.deal import deal
from doublenine.engine.jit import inline, kernel
from doublenine.engine.moves import legal_moves, move_count, nth_move
from doublenine.engine.play import step
from doublenine.engine.scoring import points_of, settle
from doublenine.engine.state import State, is_over
from doublenine.engine.terms import Terms, side_of
from doublenine.engine.tiles import Ints


@inline
def random_move(terms: Terms, state: State, rng: int) -> tuple[int, int]:
    moves = legal_moves(terms, state)
    rank, rng = below(rng, move_count(moves))
    return nth_move(moves, rank), rng


@inline
def play_out(terms: Terms, state: State, rng: int) -> tuple[State, int]:
    while not is_over(state):
        move, rng = random_move(terms, state, rng)
        state, rng = step(terms, state, move, rng)
    return state, rng


@kernel
def play_rounds(terms: Terms, seed: int, first: int, points: Ints, endings: Ints) -> None:
    for row in range(len(endings)):
        state, rng = deal(terms, stream(seed, first + row))
        state, rng = play_out(terms, state, rng)
        outcome = settle(terms, state)
        endings[row] = state.phase
        for seat in range(terms.players):
            points[row, seat] = points_of(state, outcome, side_of(terms, seat))
