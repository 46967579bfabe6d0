"""How strong the levels are: python -m benchmarks.strength [PART ...]

Each duel is stored as it finishes, and the parts that are not named keep their stored figures.
"""

import argparse
import time
from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any, NamedTuple

from benchmarks import report
from benchmarks.yardstick import built
from doublenine import Rules, bots
from doublenine.analysis.arena import Duel, duel
from doublenine.analysis.estimate import estimate

# Nothing is ever trained or tuned on the deals of this seed.
SEED = "reported"
QUICK_DEALS = 4

Row = tuple[str, dict[str, Any]]


class Table(NamedTuple):
    """The rules of a duel, how many duplicate deals it has, and the expert's effort."""

    rules: Rules
    deals: int
    effort: float
    seed: str = SEED


# The yardstick knows only the highest double's lead.
YARDSTICK_TABLES = {
    "Block 2×7": Table(Rules.preset("block"), 4000, 0.1),
    "Cuban": Table(Rules.preset("cuban", first_lead="highest"), 400, 0.05),
}
LADDERS = {
    "Block": Table(Rules.preset("block"), 1200, 0.1, seed="reported ladder"),
    "Cuban": Table(Rules.preset("cuban"), 800, 0.05, seed="reported ladder"),
    "Mexican Train": Table(Rules.preset("mexican-train"), 800, 0.05, seed="reported ladder"),
}


class Bench(NamedTuple):
    workers: int
    quick: bool
    deals: int | None = None
    only: str = ""

    def play(self, a: str, b: str, table: Table) -> tuple[Duel, dict[str, Any]]:
        """A duel, and its figures. Only the expert's effort is cut."""
        specs = [f"expert(effort={table.effort})" if name == "expert" else name for name in (a, b)]
        specs = [yardstick() if spec == "yardstick" else spec for spec in specs]
        deals, started = (
            QUICK_DEALS if self.quick else self.deals or table.deals,
            time.perf_counter(),
        )
        played = duel(*specs, table.rules, deals=deals, seed=table.seed, workers=self.workers)
        if not played.complete:
            raise KeyboardInterrupt
        figures = {"a": a, "b": b, "deals": deals, "margin": played.advantage}
        figures |= {"effort": table.effort} if "expert" in (a, b) else {}
        return played, figures | {"seconds": round(time.perf_counter() - started)}


def yardstick() -> str:
    return f"benchmarks.yardstick_player:Yardstick(path={str(built())!r})"


def head_to_head(bench: Bench) -> Iterator[Row]:
    for name, table in YARDSTICK_TABLES.items():
        yield name, bench.play("expert", "yardstick", table)[1]


def against_heaviest(bench: Bench) -> Iterator[Row]:
    """The expert and the yardstick each face `heaviest` on the same deals."""
    for name, table in YARDSTICK_TABLES.items():
        ours, figures = bench.play("expert", "heaviest", table)
        theirs, _ = bench.play("yardstick", "heaviest", table)
        gains = [a - b for a, b in zip(ours.margins, theirs.margins, strict=True)]
        yield name, figures | {"yardstick": theirs.advantage, "difference": estimate(gains)}


def ladder(bench: Bench) -> Iterator[Row]:
    for (game, table), (weaker, stronger) in product(LADDERS.items(), pairwise(bots.LEVELS)):
        if bench.only in f"{game}: {stronger}":
            yield f"{game}: {stronger}", bench.play(stronger, weaker, table)[1]


PARTS = {
    "yardstick": head_to_head,
    "heaviest": against_heaviest,
    "ladder": ladder,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--deals", type=int, help="in place of each duel's own number")
    parser.add_argument("--only", default="", help="the ladder's rows whose names hold this")
    parser.add_argument("--quick", action="store_true", help="a few deals, and nothing stored")
    given = parser.parse_args()
    parts = given.parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    bench = Bench(given.workers, given.quick, given.deals, given.only)
    for part in parts:
        for name, figures in PARTS[part](bench):
            print(f"{part}, {name}:", ", ".join(f"{k} {v}" for k, v in figures.items()), flush=True)
            if not given.quick:
                store("strength", part, name, figures)


def store(benchmark: str, part: str, name: str, figures: dict[str, Any]) -> None:
    """Add one row to a benchmark's stored figures."""
    stored = report.load(benchmark) if (report.RESULTS / f"{benchmark}.json").exists() else {}
    stored.pop("machine", None)
    stored.setdefault(part, {})[name] = figures
    report.save(benchmark, stored)


if __name__ == "__main__":
    main()
