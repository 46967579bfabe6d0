"""What the moves of a view led to in some deals, and what to make of that."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from doublenine.engine.arrays import Floats
from doublenine.rules.move import Move


class Beliefs(NamedTuple):
    """Each move's worth, the variance of such a belief, and that of the playouts alone."""

    worths: Floats
    doubt: float
    noise: float


class Playouts(NamedTuple):
    """The round's `points` by deal, move and side. The deals' `weights` add up to one.

    `priors` has each move's worth without any search, which is usually off by `prior_error` times
    as much as the round's result varies.
    """

    moves: tuple[Move, ...]
    points: Floats
    weights: Floats
    priors: Floats
    prior_error: float

    @property
    def effective_deals(self) -> float:
        """How many deals of equal weight would say as much."""
        return 1 / float((self.weights**2).sum())

    def estimate(self, values: Floats) -> tuple[Floats, Floats]:
        """From values by deal and move: each move's mean, and its standard error."""
        # Not a matrix product, whose order of addition depends on the processor.
        weights = self.weights[:, np.newaxis]
        means = (weights * values).sum(axis=0)
        spread = ((weights * (values - means)) ** 2).sum(axis=0)
        return means, np.sqrt(spread / max(1 - 1 / self.effective_deals, 1e-9))

    def beliefs(self, values: Floats) -> Beliefs:
        """The priors and these values by deal and move, each trusted as far as it is precise."""
        gains, errors = self.estimate(values - values.mean(axis=1, keepdims=True))
        variance, count = float(np.var(values)), len(self.moves)
        # A few deals can agree by chance, so the noise is never taken to be nothing.
        noise = float(np.mean(errors**2)) * count / max(count - 1, 1)
        noise += variance / self.effective_deals**2
        doubt = self.prior_error**2 * variance
        trust = doubt / (doubt + noise) if variance else 0.0
        return Beliefs(trust * gains + (1 - trust) * self.priors, (1 - trust) * doubt, noise)

    def of(self, moves: Sequence[Move]) -> "Playouts":
        """The same deals, for just some of the moves."""
        ranks = [self.moves.index(move) for move in moves]
        return self._replace(
            moves=tuple(moves), points=self.points[:, ranks], priors=self.priors[ranks]
        )

    def joined(self, other: "Playouts") -> "Playouts":
        """The deals of both, for the moves of `other`. It must have come from another seed."""
        both = (self.of(other.moves), other)
        weights = np.concatenate([part.weights * part.effective_deals for part in both])
        points = np.concatenate([part.points for part in both])
        return other._replace(points=points, weights=weights / weights.sum())
