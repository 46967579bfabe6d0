"""What the search needs of a kernel."""

from typing import Protocol

from doublenine.engine.arrays import Decks, Floats, Ints
from doublenine.rules.move import Move


class Explorer(Protocol):
    """A view's history in a kernel's numbers, ready to be replayed in any deal that fits it."""

    codes: dict[Move, int]
    """The legal moves, in the kernel's order."""

    speed: float
    """Roughly how many moves it weighs in the time that an effort of 1 allows."""

    def prior_error(self, in_hand: float) -> float:
        """How far off its priors are, as a share of how the result varies, at this size of hand.

        The fewer the tiles, the more hangs on tactics that no network sees.
        """

    def explore(
        self,
        decks: Decks,
        plain_seats: Ints,
        moves: Ints,
        seed: int,
        likelihoods: Floats,
        points: Floats,
    ) -> dict[int, float]:
        """Fill in `likelihoods` by deck and style, and `points` by deck, move and side.

        Returns the playout network's opinion of each move that lays a tile.
        """

    def priors(self, deck: Decks, worths: dict[int, float]) -> dict[int, float]:
        """The best that it can make of that opinion without a search."""
