"""The small networks that turn the features of a move into points, and points into chances."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from doublenine.engine.arrays import Floats
from doublenine.engine.intrinsics import WIDTH, worth
from doublenine.engine.jit import inline

__all__ = ["WIDTH", "Weights", "exp", "soften", "worth"]

Weights = NDArray[np.float32]
Real = TypeVar("Real", float, Floats)


@inline
def exp(power: Real) -> Real:
    """The exponential of a number that is not positive, or of each in an array.

    It only adds and multiplies, so that every machine gives the same bits, and so the same move.
    """
    small = np.maximum(power, -800.0) * (1 / 1024)
    tail = 1 / 24 + small * (1 / 120 + small * (1 / 720))
    result: Real = 1 + small * (1 + small * (1 / 2 + small * (1 / 6 + small * tail)))
    for _ in range(10):
        result = result * result
    return result


@inline
def soften(worths: Floats, count: int, best: int, temperature: float) -> None:
    """Turn worths into the chances that a seat which mostly prefers the better move makes each."""
    top, total = worths[best], 0.0
    for rank in range(count):
        worths[rank] = exp((worths[rank] - top) / temperature)
        total += worths[rank]
    for rank in range(count):
        worths[rank] /= total
