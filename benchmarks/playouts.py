"""Random rounds a second (deal, play, score), against the C yardstick, on one thread and two."""

import argparse
import subprocess
import time

from benchmarks.report import save
from benchmarks.yardstick import built
from doublenine import Rules, engine
from doublenine.analysis.estimate import estimate

TABLES = {"2×7": (2, 7), "4×5": (4, 5), "4×10": (4, 10)}


def rules_of(doubles: str, players: int, hand_size: int) -> Rules:
    """What the yardstick plays: Block, or with four big hands, Cuban led by the highest double."""
    if hand_size == 10:
        return Rules.preset("cuban", doubles=doubles, first_lead="highest")
    return Rules.preset("block", doubles=doubles, players=players, hand_size=hand_size)


def our_rate(rules: Rules, rounds: int, threads: int) -> float:
    """One thread is timed as the yardstick is, in processor time."""
    clock = time.process_time if threads == 1 else time.perf_counter
    start = clock()
    engine.simulate(rules, rounds, seed=1, threads=threads)
    return rounds / (clock() - start)


def their_rate(rules: Rules, rounds: int) -> float:
    words = [built(), "playouts", rules.doubles, rules.players, rules.hand_size, rounds]
    return float(subprocess.check_output(list(map(str, words)), text=True).split()[-1])


def measure(rules: Rules, rounds: int, repeats: int) -> dict[str, object]:
    our_rate(rules, 1, 1)
    runs = [
        (
            their_rate(rules, rounds),
            our_rate(rules, rounds, threads=1),
            our_rate(rules, 2 * rounds, threads=2),
        )
        for _ in range(repeats)
    ]
    return {
        "yardstick": estimate([theirs for theirs, _, _ in runs]),
        "one_thread": estimate([one for _, one, _ in runs]),
        "ratio": estimate([one / theirs for theirs, one, _ in runs]),
        "two_threads_ratio": estimate([two / one for _, one, two in runs]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a short run, not stored")
    args = parser.parse_args()
    rounds, repeats = (200_000, 2) if args.quick else (1_000_000, 7)
    figures = {}
    for table, (players, hand_size) in TABLES.items():
        for doubles in ("fork", "line"):
            found = measure(rules_of(doubles, players, hand_size), rounds, repeats)
            print(f"{table} {doubles}:", ", ".join(f"{k} {v}" for k, v in found.items()))
            figures[f"{table} {doubles}"] = found
    if not args.quick:
        save("playouts", {"rounds_a_second": figures})


if __name__ == "__main__":
    main()
