"""Measure every figure in the docs again, and store the results. Use a quiet machine."""

import argparse
import subprocess
import sys

# The timings come first, since they are short; the duels after them take hours.
BENCHMARKS = (
    *("library", "playouts", "solves", "thinking", "load", "load --postgresql", "crash"),
    *("fairness", "layout", "coach", "strength", "best_response"),
)
NEED_YARDSTICK = ("playouts", "solves", "strength")


def main() -> None:
    names = list(dict.fromkeys(command.split()[0] for command in BENCHMARKS))
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, default=names, metavar="NAME")
    parser.add_argument("--yardstick", metavar="PATH", help="the built C baseline")
    parser.add_argument("--quick", action="store_true", help="short runs, not stored")
    given = parser.parse_args()

    left_out = [name for name in given.only if name in NEED_YARDSTICK and not given.yardstick]
    failed = []
    for name, *options in map(str.split, BENCHMARKS):
        if name not in given.only or name in left_out:
            continue
        options += ["--yardstick", given.yardstick] if name in NEED_YARDSTICK else []
        options += ["--quick"] if given.quick else []
        print(f"\n== {name}", *options, flush=True)
        if subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *options]):
            failed.append(name)
    if left_out:
        print(f"\nNot measured, for want of --yardstick PATH: {', '.join(left_out)}")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
