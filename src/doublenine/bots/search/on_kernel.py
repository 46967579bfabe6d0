"""The search on a kernel: deals that fit a view, weighted and played out with some moves."""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import product

import numpy as np

from doublenine.bots.search.playouts import Playouts
from doublenine.engine.arrays import Decks, Floats, Ints, ints
from doublenine.engine.inference import sample_decks
from doublenine.engine.search.bridge import bridge_for
from doublenine.engine.search.families import unit_of
from doublenine.engine.search.styles import (
    CONVENTIONAL,
    OPPONENTS,
    PARTNER,
    PLAIN,
    SKILLED,
    seats_playing,
)
from doublenine.rules.move import Move
from doublenine.rules.view import View

# At an effort of 1, the most deals to play out; and for each, the most others drawn to pick from.
MOST_DEALS, MOST_SPARE_DEALS = 6000, 4
# Weights are evened out until at least this share of the deals drawn has a say.
_LEAST_SHARE = 0.025
# Before anybody moves, the chance of each style: among the opponents, and for the partner.
_CHANCES = {SKILLED: 0.4, PLAIN: 0.6}, {SKILLED: 1.0}
_CHANCES_WITH_CONVENTIONS = (
    {SKILLED: 0.35, PLAIN: 0.3, CONVENTIONAL: 0.35},
    {SKILLED: 0.5, CONVENTIONAL: 0.5},
)
# A deal takes this much longer when there are more styles to tell apart.
_COST_OF_CONVENTIONS = 1.4


class KernelSearch:
    """The search of one view. Playouts from different seeds are independent."""

    def __init__(self, view: View) -> None:
        self.view, self._bridge = view, bridge_for(view)
        self.candidates = tuple(self._bridge.codes)
        self.prior_error = self._bridge.prior_error(sum(view.counts) / len(view.counts))
        # No network has learned to play for the bonuses.
        self.prior_error *= 2 if view.rules.bonuses else 1
        self._choices = sum(bool(e.move.tile) for e in view.history if e.seat != view.turn)

    @cached_property
    def priors(self) -> dict[Move, float]:
        """Each move's worth in points without any search, next to the others."""
        worths, unit = self._bridge.priors(self._any_deck), unit_of(self.view.rules)
        typical = sum(worths.values()) / max(len(worths), 1)
        return {m: unit * worths.get(code, typical) for m, code in self._bridge.codes.items()}

    def policy_move(self) -> Move:
        """The move that the seat would make in a playout: of equals, the first."""
        worths, codes = self._bridge.worths(self._any_deck), self._bridge.codes
        return max((m for m in codes if m.tile), key=lambda move: worths[codes[move]])

    def play_out(self, moves: Sequence[Move], seed: int, effort: float, weighted: bool) -> Playouts:
        """With `weighted`, deals count by how well they explain the other seats' choices."""
        view, deals = self.view, self.deals(len(moves), effort)
        priors = np.array([self.priors[move] for move in moves])
        decks = sample_decks(view, round(deals * (1 + self._spare * weighted)), seed)
        weights, styles = np.full(deals, 1 / deals), np.zeros(deals, np.int64)
        if weighted:
            likelihoods, words = self._likelihoods(decks)
            chosen, weights = _resampled(likelihoods, deals, seed)
            rows, tables = np.divmod(chosen, len(words))
            decks, styles = decks[rows], words[tables]
        codes = ints(self._bridge.codes[move] for move in moves)
        points = self._bridge.play_out(decks, styles, codes, seed)
        return Playouts(tuple(moves), points, weights, priors, self.prior_error)

    def weights(self, decks: Decks) -> Floats:
        found: Floats = self._likelihoods(decks)[0].sum(axis=1)
        return found

    def deals(self, moves: int, effort: float) -> int:
        """How many deals the effort pays for, from a rough count of the moves that one weighs."""
        view, rules = self.view, self.view.rules
        drawable = view.boneyard_size * (rules.stuck != "pass")
        plies, ends = sum(view.counts) + drawable / 2, len(view.table.ends)
        breadth = 2 + max(view.counts) / 4 + drawable / 10 + max(ends - 4, 0) / 2
        # Each deal that is drawn has its history replayed, and clues make it slower to draw.
        replayed = self._choices * (breadth + rules.hand_size / 4) + len(view.history)
        drawn = len(rules.tiles) * (1 + min(sum(bool(e.lacked) for e in view.history), 12) / 2)
        work = moves * plies * breadth + (1 + self._spare) * (replayed + drawn)
        if self._bridge.knows_conventions:
            effort /= _COST_OF_CONVENTIONS
        return max(round(effort * min(MOST_DEALS, self._bridge.speed / work)), 2)

    def _likelihoods(self, decks: Decks) -> tuple[Floats, Ints]:
        """By deck and by the styles at the table; and the word of styles of each such table."""
        rules, seat = self.view.rules, self.view.turn
        chances, words, theirs, partners = _tables(
            rules.players, rules.side_of(seat), seat, self._bridge.knows_conventions
        )
        found = self._bridge.likelihoods(decks)
        return _evened(found[:, OPPONENTS, theirs] * found[:, PARTNER, partners] * chances), words

    @property
    def _spare(self) -> float:
        return min(self._choices / 2, MOST_SPARE_DEALS)

    @cached_property
    def _any_deck(self) -> Decks:
        deck: Decks = sample_decks(self.view, 1, 0)[0]
        return deck


@cache
def _tables(
    players: int, side: tuple[int, ...], viewer: int, conventions: bool
) -> tuple[Floats, Ints, Ints, Ints]:
    """Each way that the others may play: its chance, its word of styles, and the two styles."""
    opponents = [seat for seat in range(players) if seat not in side]
    partner = [seat for seat in side if seat != viewer]
    theirs, partners = _CHANCES_WITH_CONVENTIONS if conventions else _CHANCES
    tables = list(product(theirs, partners))
    return (
        np.array([theirs[a] * partners[b] for a, b in tables]),
        ints(seats_playing(a, opponents) | seats_playing(b, partner) for a, b in tables),
        ints(a for a, _ in tables),
        ints(b for _, b in tables),
    )


def _evened(likelihoods: Floats) -> Floats:
    """After a long round a few deals explain it far best, and the search would rest on those."""
    likelihoods = np.maximum(likelihoods / max(likelihoods.max(), 1e-300), 1e-100)
    while likelihoods.sum() ** 2 < _LEAST_SHARE * len(likelihoods) * (likelihoods**2).sum():
        likelihoods = np.sqrt(likelihoods)
    return likelihoods


def _resampled(likelihoods: Floats, count: int, seed: int) -> tuple[Ints, Floats]:
    """Pick entries at even steps along their summed likelihood. Each comes once, with its share."""
    along = np.cumsum(likelihoods)
    first = (seed % 1000 + 0.5) / 1000
    picks = np.searchsorted(along, (np.arange(count) + first) * (along[-1] / count))
    chosen, times = np.unique(picks, return_counts=True)
    return chosen, times / count
