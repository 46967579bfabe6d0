"""The search through the rules library, for a game with policies that no kernel plays."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from doublenine.bots.instinct import Instinct, priors
from doublenine.bots.search.playouts import Playouts
from doublenine.engine import inference
from doublenine.engine.arrays import Decks, Floats
from doublenine.rules.move import Move
from doublenine.rules.round import Round
from doublenine.rules.view import View

# The library's work at an effort of 1, in units of roughly a microsecond.
WORK = 300_000
MOST_DEALS, FEWEST_DEALS = 1000, 4
# It has time for only the likeliest tile moves.
SHORTLIST = 3


class LibrarySearch:
    """Far slower than a kernel: seats play by rules of thumb, and deals are equal."""

    def __init__(self, view: View) -> None:
        self._view, self._worths = view, priors(view)
        likeliest = sorted(self._worths, key=lambda move: -self._worths[move])[:SHORTLIST]
        self.candidates = [*likeliest, *(move for move in view.legal_moves() if not move.tile)]

    def deals(self, moves: int, effort: float) -> int:
        return FEWEST_DEALS

    def weights(self, decks: Decks) -> Floats:
        return np.ones(len(decks))

    def policy_move(self) -> Move:
        return self.candidates[0]

    def play_out(self, moves: Sequence[Move], seed: int, effort: float, weighted: bool) -> Playouts:
        view, budget = self._view, WORK * effort
        sides, results = len(view.rules.sides), list[tuple[int, ...]]()
        decks = inference.sample_decks(view, max(round(MOST_DEALS * effort), FEWEST_DEALS), seed)
        for index, move in product(range(len(decks)), moves):
            if move is moves[0]:
                if budget <= 0 and index >= FEWEST_DEALS:
                    break
                [world] = inference.supposed(view, decks[index : index + 1])
            round_ = world.play(move)
            while not round_.is_over:
                budget -= _work(round_)
                round_ = round_.play(_instinctive(round_))
            results.append(round_.result.points[:sides])
        points = np.reshape(results, (-1, len(moves), sides)) + np.array(view.scored[:sides], float)
        typical = sum(self._worths.values()) / max(len(self._worths), 1)
        guesses = np.array([self._worths.get(move, typical) for move in moves])
        return Playouts(tuple(moves), points, np.full(len(points), 1 / len(points)), guesses, 0.06)


def _instinctive(round_: Round) -> Move:
    legal = round_.legal_moves()
    return legal[0] if len(legal) == 1 else Instinct().choose(round_.view(round_.turn))


def _work(round_: Round) -> int:
    """What a turn costs. It is counted, not timed, so that the same seed gives the same move."""
    moves, ends = len(round_.legal_moves()), len(round_.ends)
    if moves == 1:
        return 10 + 4 * ends
    return 30 + len(round_.history) + moves * (8 + 5 * ends)
