"""Looking ahead on the kernel: deals that fit a view, weighted and played out with every move."""

from typing import NamedTuple

import numpy as np

from doublenine.engine.inference import sample_decks
from doublenine.engine.kernel.compact.bridge import coded_history, coded_moves, from_view
from doublenine.engine.kernel.compact.moves import PASS_CODE
from doublenine.engine.kernel.compact.tiles import Ints, ints
from doublenine.engine.search.compact.policy import Floats, policy_buffers
from doublenine.engine.search.compact.worlds import PLAIN, play_worlds, replay_decks
from doublenine.engine.search.families import family_of, weights_of
from doublenine.rules.move import Move
from doublenine.rules.view import View

# At an effort of 1: the most deals to play out, and the most work, in moves weighed.
MOST_DEALS, WORK = 6000, 9_000_000
MOST_SPARE_DEALS = 4

# What is believed of other seats before they move: the chance that they just shed pips, how many
# points a skilled one gives away lightly, and how often either plays at random.
PLAIN_CHANCE, TEMPERATURE, SLIPS = 0.6, 0.6, 0.06


class Forecast(NamedTuple):
    """The round's `points` by deal, move and side; and `priors`, each move's worth unsearched.

    The deals' `weights` add up to one.
    """

    moves: tuple[Move, ...]
    points: Floats
    weights: Floats
    priors: Floats

    def estimate(self, values: Floats) -> tuple[Floats, Floats]:
        """From values by deal and move: each move's mean, and its standard error."""
        means, squares = self.weights @ values, self.weights**2
        variances = squares @ (values - means) ** 2 / max(1 - squares.sum(), 1e-9)
        return means, np.sqrt(variances)


def forecast(view: View, seed: int, effort: float, weighted: bool) -> Forecast:
    """With `weighted`, deals count by how well they explain the other seats' choices."""
    kernel_rules, known = from_view(view)
    network = weights_of(family_of(kernel_rules))
    buffers, coded = policy_buffers(network), dict(sorted(coded_moves(view).items()))
    others = [event.move.tile is not None for event in view.history if event.seat != view.turn]
    deals = _deals(view, effort)
    spare = min(sum(others) / 2, MOST_SPARE_DEALS) * weighted
    decks = sample_decks(view, round(deals * (1 + spare)), seed)

    hands = np.zeros((len(decks), kernel_rules.players), np.int64)
    likelihoods = np.ones((len(decks), 2))
    history, judged = ints(coded_history(view)), ~(1 << view.turn) * weighted
    replay_decks(
        kernel_rules,
        history,
        decks,
        view.turn,
        judged,
        buffers,
        TEMPERATURE,
        SLIPS,
        hands,
        likelihoods,
    )
    if weighted:
        chosen, weights = _resampled(likelihoods * (1 - PLAIN_CHANCE, PLAIN_CHANCE), deals, seed)
        rows, styles = np.divmod(chosen, 2)
        hands, is_plain = hands[rows], styles == PLAIN
    else:
        weights, is_plain = np.full(deals, 1 / deals), np.zeros(deals, np.bool_)

    opponents = ~sum(1 << seat for seat in view.rules.side_of(view.turn))
    points = np.zeros((len(hands), len(coded), len(view.rules.sides)))
    plain_seats, imagined = is_plain.astype(np.int64) * opponents, policy_buffers(network)
    play_worlds(
        kernel_rules, known, hands, plain_seats, ints(coded), buffers, imagined, seed, points
    )

    laying = sum(code < PASS_CODE for code in coded)
    worths = dict(zip(buffers.moves[:laying].tolist(), buffers.worths.tolist(), strict=False))
    typical = sum(worths.values()) / max(laying, 1)
    priors = np.array([worths.get(code, typical) for code in coded])
    return Forecast(tuple(coded.values()), points, weights, priors)


def _deals(view: View, effort: float) -> int:
    """How many deals the effort pays for, from a rough count of the moves that a deal weighs."""
    drawable = view.boneyard_size * (view.rules.stuck != "pass")
    plies, breadth = sum(view.counts) + drawable / 2, 2 + max(view.counts) / 4 + drawable / 10
    playouts = len(view.legal_moves()) + MOST_SPARE_DEALS
    return max(round(effort * min(MOST_DEALS, WORK / (playouts * plies * breadth))), 2)


def _resampled(likelihoods: Floats, count: int, seed: int) -> tuple[Ints, Floats]:
    """Pick entries at even steps along their summed likelihood. Each comes once, with its share."""
    along = np.cumsum(likelihoods)
    first = (seed % 1000 + 0.5) / 1000
    picks = np.searchsorted(along, (np.arange(count) + first) * (along[-1] / count))
    chosen, times = np.unique(picks, return_counts=True)
    return chosen, times / count
