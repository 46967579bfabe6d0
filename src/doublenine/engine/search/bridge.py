"""A view in a kernel's numbers, ready to be replayed and played out in any deal that fits it."""

from abc import ABC, abstractmethod

import numpy as np

from doublenine.engine.arrays import Decks, Floats, Ints, ints
from doublenine.engine.coverage import kernel_for
from doublenine.engine.search.styles import STYLES
from doublenine.rules.move import Move
from doublenine.rules.view import View

_NO_MOVES, _NO_POINTS = ints([]), np.zeros((0, 0, 0))


class Bridge(ABC):
    codes: dict[Move, int]
    """The legal moves, in the kernel's order."""

    speed: float
    """Roughly how many moves it weighs in the time that an effort of 1 allows."""

    sides: int

    knows_conventions = False
    """Whether it can imagine seats that play by the conventions of partners."""

    def likelihoods(self, decks: Decks) -> Floats:
        """How well a deck explains the choices of the opponents, and of the partner, by style."""
        found = np.ones((len(decks), 2, STYLES))
        self._run(decks, _NO_MOVES, _NO_MOVES, 0, found, _NO_POINTS)
        return found

    def play_out(self, decks: Decks, styles: Ints, moves: Ints, seed: int) -> Floats:
        """The round's points by deck, move and side. `styles` has a word for each deck."""
        points = np.zeros((len(decks), len(moves), self.sides))
        self._run(decks, styles, moves, seed, np.ones((len(decks), 0, 0)), points)
        return points

    def worths(self, deck: Decks) -> dict[int, float]:
        """The playout network's opinion of each tile move. Every deck that fits gives the same."""
        decks, unweighed = deck[np.newaxis], np.ones((1, 0, 0))
        moves, worths = self._run(decks, _NO_MOVES, _NO_MOVES, 0, unweighed, _NO_POINTS)
        return dict(zip(moves.tolist(), worths.tolist(), strict=True))

    def priors(self, deck: Decks) -> dict[int, float]:
        """The best opinion that can be had without a search."""
        return self.worths(deck)

    @abstractmethod
    def prior_error(self, in_hand: float) -> float:
        """How far off its priors are, as a share of how the result varies, at this size of hand.

        The fewer the tiles, the more hangs on tactics that no network sees.
        """

    @abstractmethod
    def _run(
        self,
        decks: Decks,
        styles: Ints,
        moves: Ints,
        seed: int,
        likelihoods: Floats,
        points: Floats,
    ) -> tuple[Ints, Floats]:
        """Fill in `likelihoods` and `points`, and return the tile moves with their worths."""


def owners_at_start(view: View) -> Ints:
    """For each place in a deck that is in a hand when the history begins, its seat."""
    return ints(seat for seat, count in enumerate(view.start_counts) for _ in range(count))


def bridge_for(view: View) -> Bridge:
    # Imported when needed, so that a table loads only its own kernel.
    if kernel_for(view.rules) == "compact":
        from doublenine.engine.search.compact.bridge import CompactBridge

        return CompactBridge(view)
    from doublenine.engine.search.general.bridge import GeneralBridge

    return GeneralBridge(view)
