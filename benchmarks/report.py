"""Intervals, side-by-side timing, and the stored results."""

import json
import math
import os
import platform
import statistics
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

RESULTS = Path(__file__).parent / "results"

# Student's t at 97.5%, by degrees of freedom; the normal value serves past the table.
_T = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.20, 2.18, 2.16, 2.14, 2.13)


class Estimate(NamedTuple):
    """A mean, and half the width of its 95% interval."""

    mean: float
    interval: float

    def __str__(self) -> str:
        if abs(self.mean) >= 100:
            return f"{self.mean:,.0f} ± {self.interval:,.0f}"
        return f"{self.mean:.2f} ± {self.interval:.2f}"


class Comparison(NamedTuple):
    ours: Estimate
    theirs: Estimate
    ratio: Estimate


def estimate(samples: Sequence[float]) -> Estimate:
    freedom = len(samples) - 1
    t = _T[freedom - 1] if freedom <= len(_T) else 1.96 + 2.5 / freedom
    error = statistics.stdev(samples) / math.sqrt(len(samples))
    return Estimate(statistics.fmean(samples), t * error)


def side_by_side(
    ours: Callable[[], float], theirs: Callable[[], float], repeats: int = 9
) -> Comparison:
    """Take two rates by turns, so that a busy spell slows both alike."""
    pairs = [(ours(), theirs()) for _ in range(repeats)]
    return Comparison(
        estimate([a for a, _ in pairs]),
        estimate([b for _, b in pairs]),
        estimate([a / b for a, b in pairs]),
    )


def save(name: str, figures: dict[str, Any]) -> None:
    """Store a benchmark's figures, with the machine that they were taken on."""
    machine = {
        "system": f"{platform.system()} {platform.machine()}",
        "cores": os.cpu_count(),
        "python": platform.python_version(),
    }
    RESULTS.mkdir(exist_ok=True)
    text = json.dumps(_plain({"machine": machine, **figures}), indent=1, ensure_ascii=False)
    (RESULTS / f"{name}.json").write_text(text + "\n", encoding="utf-8")


def load(name: str) -> dict[str, Any]:
    figures: dict[str, Any] = json.loads((RESULTS / f"{name}.json").read_text(encoding="utf-8"))
    return figures


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return float(f"{value:.5g}") if isinstance(value, float) else value
