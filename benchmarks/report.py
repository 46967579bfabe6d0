"""Side-by-side timing, and the stored results."""

import json
import os
import platform
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from doublenine.analysis.estimate import Estimate, estimate

RESULTS = Path(__file__).parent / "results"


class Comparison(NamedTuple):
    ours: Estimate
    theirs: Estimate
    ratio: Estimate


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
