"""Random rounds a second on the general kernel and in the library: python -m benchmarks.games"""

import argparse
import random
import time
from functools import partial
from itertools import count

from benchmarks import report
from doublenine import Round, Rules, engine

TABLES = {
    game: Rules.preset(game)
    for game in ("mexican-train", "chicken-foot", "cyprus", "matador", "bergen")
} | {"block, double-twelve": Rules.preset("block", set=12)}
_seeds = count()


def kernel_rate(rules: Rules, rounds: int) -> float:
    started = time.process_time()
    engine.simulate(rules, rounds, seed=next(_seeds), threads=1)
    return rounds / (time.process_time() - started)


def library_rate(rules: Rules, rounds: int) -> float:
    rng, started = random.Random(next(_seeds)), time.process_time()
    for _ in range(rounds):
        round_ = Round.deal(rules, next(_seeds))
        while not round_.is_over:
            round_ = round_.play(rng.choice(round_.legal_moves()))
        assert round_.result.ending
    return rounds / (time.process_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100, help="of the library, for each timing")
    parser.add_argument("--quick", action="store_true", help="a short run, not stored")
    given = parser.parse_args()
    rounds, figures = 5 if given.quick else given.rounds, {}
    for name, rules in TABLES.items():
        ours, theirs = (
            partial(kernel_rate, rules, 200 * rounds),
            partial(library_rate, rules, rounds),
        )
        # The kernel is loaded and the library's caches are filled first.
        report.side_by_side(ours, theirs, repeats=3)
        figures[name] = found = report.side_by_side(ours, theirs, repeats=5)
        print(f"{name}: kernel {found.ours}, library {found.theirs}, ratio {found.ratio}")
    if not given.quick:
        report.save("games", {"rounds_a_second": figures})


if __name__ == "__main__":
    main()
