"""Means with 95% intervals."""

import math
from collections.abc import Sequence
from typing import NamedTuple

NORMAL_95 = 1.96

# Student's t at 97.5%, by degrees of freedom.
_T = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.20, 2.18, 2.16, 2.14, 2.13)


class Estimate(NamedTuple):
    """A mean, and half the width of its 95% interval, which is infinite for a single sample."""

    mean: float
    interval: float

    def __str__(self) -> str:
        if abs(self.mean) >= 100:
            return f"{self.mean:,.0f} ± {self.interval:,.0f}"
        return f"{self.mean:.2f} ± {self.interval:.2f}"


def student_95(freedom: int) -> float:
    """How many standard errors a 95% interval reaches to either side."""
    return _T[freedom - 1] if freedom <= len(_T) else NORMAL_95 + 2.5 / freedom


def estimate(samples: Sequence[float]) -> Estimate:
    """From independent samples. With none, the mean is not a number."""
    count = len(samples)
    mean = math.fsum(samples) / count if count else math.nan
    if count < 2:
        return Estimate(mean, math.inf)
    freedom = count - 1
    variance = math.fsum((sample - mean) ** 2 for sample in samples) / freedom
    return Estimate(mean, student_95(freedom) * math.sqrt(variance / count))


def total(parts: Sequence[Estimate]) -> Estimate:
    """The sum of independent estimates."""
    intervals = [part.interval for part in parts]
    return Estimate(math.fsum(part.mean for part in parts), math.hypot(*intervals))


def rate(shares: Sequence[float]) -> Estimate:
    """From samples between 0 and 1.

    The interval counts one more loss and one more win, so that a short clean sweep is not taken
    for a certainty.
    """
    return Estimate(estimate(shares).mean, min(estimate([*shares, 0, 1]).interval, 1))


def percent(chance: float) -> int:
    """Rounded, but never to 0 or 100 from in between."""
    rounded = round(100 * chance)
    return rounded if min(chance, 1 - chance) < 1e-9 else min(max(rounded, 1), 99)
