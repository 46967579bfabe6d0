"""Draw the docs' plots from the stored results: python -m benchmarks.figures"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from benchmarks import report

IMAGES = Path(__file__).parent.parent / "docs" / "images"
GREEN = "#1f7a5a"
# Text stays text, and the same results give the same file.
STYLE: dict[Any, Any] = {"svg.fonttype": "none", "svg.hashsalt": "doublenine", "font.size": 10}

Estimates = dict[str, dict[str, float]]


def strength() -> Figure:
    stored = report.load("strength")
    against = {
        f"{game}: {name}": row
        for name in ("heaviest", "yardstick")
        for game, row in stored[name].items()
    }
    figure = Figure(figsize=(9.5, 3.6), layout="constrained")
    baselines, ladder = figure.subplots(1, 2)
    for axes, rows, title in (
        (baselines, against, "Expert against two baselines"),
        (ladder, stored["ladder"], "Each level against the one below"),
    ):
        bars(axes, {name: row["margin"] for name, row in rows.items()}, title)
    figure.supxlabel("points a round ahead, with 95% intervals", fontsize=10)
    return figure


def bars(axes: Axes, estimates: Estimates, title: str) -> None:
    rows = range(len(estimates))
    drawn = axes.barh(
        rows,
        [value["mean"] for value in estimates.values()],
        xerr=[value["interval"] for value in estimates.values()],
        height=0.6,
        color=GREEN,
        error_kw={"linewidth": 1, "capsize": 2},
    )
    axes.bar_label(drawn, fmt="%+.1f", padding=3, fontsize=9)
    axes.set_yticks(rows, list(estimates))
    axes.set_ylim(len(estimates) - 0.4, -0.6)
    axes.margins(x=0.15)
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_title(title, loc="left", fontsize=11)


FIGURES: list[Callable[[], Figure]] = [strength]


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with mpl.rc_context(STYLE):
        for draw in FIGURES:
            draw().savefig(IMAGES / f"{draw.__name__}.svg", metadata={"Date": None})


if __name__ == "__main__":
    main()
