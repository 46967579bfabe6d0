"""Adam with weight decay, at a rate that falls to nothing."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


class Adam:
    """Changes the weights that it is given, in place."""

    def __init__(self, weights: NDArray[Any], steps: int, rate: float, decay: float = 0.0) -> None:
        self.weights, self.steps, self.rate, self.decay = weights, steps, rate, decay
        self.mean, self.square, self.taken = np.zeros_like(weights), np.zeros_like(weights), 0

    def climb(self, gradient: NDArray[Any]) -> None:
        self.taken += 1
        self.mean += 0.1 * (gradient - self.mean)
        self.square += 0.01 * (gradient * gradient - self.square)
        # The share of the mean keeps a rarely used weight from leaping at its first gradient.
        scale = np.sqrt(self.square / (1 - 0.99**self.taken) + 0.1 * self.square.mean()) + 1e-6
        rate = self.rate * (1 - self.taken / self.steps)
        self.weights += rate * (self.mean / scale - self.decay * self.weights)
