"""Try other ways to make Cuban's deep network: python -m training.trials --checkpoints DIR

Each design is trained from nothing, briefly and on the same examples; each teacher goes on from
the shipped weights. All then play the small network, with no search, in the same duplicate deals.
A run that is stopped goes on from its checkpoints. Needs the extra `training`.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

import numpy as np

from benchmarks import report
from doublenine.analysis.estimate import estimate
from doublenine.engine.arrays import Singles
from training.deep import RATE, Deep, self_play, set_up_torch, shipped, train
from training.trials import designs, teachers
from training.trials.tables import new_tables, play_on

SHIPPED, SAME_DESIGN = "shipped", "the shipped design"
DESIGNS: dict[str, Callable[[], Deep]] = {
    SAME_DESIGN: Deep,
    "no second head": designs.WithoutGuesses,
    "a head for every hidden tile": designs.GuessingHands,
    "raw tiles and a wider network": designs.RawAndWide,
}
TEACHERS = {"search results": teachers.search, "a league": teachers.league}
GENTLE_RATE = 3e-4
# Nothing is trained on the deals of these seeds.
_FIRST_SEED, _DEALS_AT_ONCE = 1 << 32, 1000


def duel(network: Deep, deals: int) -> Singles:
    """By deal, the network's margin over the small one: the mean of holding each side."""
    margins = []
    for first in range(0, deals, _DEALS_AT_ONCE):
        seeds = _FIRST_SEED + np.arange(first, min(first + _DEALS_AT_ONCE, deals))
        tables = new_tables(seeds.repeat(2), np.arange(2 * len(seeds)) % 2)
        play_on(tables, network, None)
        margins.append(tables.margins.reshape(-1, 2).mean(axis=1))
    return np.concatenate(margins)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checkpoints", type=Path, required=True, metavar="DIR")
    parser.add_argument("--steps", type=int, default=3000, help="of each design")
    parser.add_argument("--more-steps", type=int, default=300, help="of each teacher")
    parser.add_argument("--deals", type=int, default=50_000)
    given = parser.parse_args()
    given.checkpoints.mkdir(parents=True, exist_ok=True)
    margins, rows = {}, {}
    for name in (SHIPPED, *TEACHERS, *DESIGNS):
        set_up_torch()
        network = DESIGNS[name]() if name in DESIGNS else shipped()
        checkpoint = given.checkpoints / f"{name.replace(' ', '-')}.pt"
        if name in DESIGNS:
            train(network, self_play(), given.steps, RATE, checkpoint)
        elif name in TEACHERS:
            train(network, TEACHERS[name](network), given.more_steps, GENTLE_RATE, checkpoint)
        margins[name] = duel(network, given.deals)
        change = margins[name] - margins[SAME_DESIGN if name in DESIGNS else SHIPPED]
        rows[name] = {
            "margin": estimate(margins[name].tolist()),
            "change": estimate(change.tolist()),
        }
        print(f"{name}:", ", ".join(f"{k} {v}" for k, v in rows[name].items()), flush=True)
    sizes = {"steps": given.steps, "more_steps": given.more_steps, "deals": given.deals}
    report.save("trials", sizes | {"rows": rows})


if __name__ == "__main__":
    main()
