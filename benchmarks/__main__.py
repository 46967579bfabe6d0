"""Measure every figure in the docs again, and store the results. Use a quiet machine."""

import argparse
import subprocess
import sys

# The timings come first, since they are short; the duels after them take hours.
BENCHMARKS = (
    *("library", "views", "playouts", "sampling", "games", "solves", "calls", "thinking"),
    *("hosting", "load", "load --postgresql", "crash"),
    *("moves", "fairness", "device", "phones", "layout", "sheets", "clubs", "club_history"),
    *("coach", "verdicts", "reasons"),
    *("strength", "manners", "best_response"),
)
# What some are measured against, by the option that gives its path.
NEEDS = {
    "moves": "release",
}


def main() -> None:
    names = list(dict.fromkeys(command.split()[0] for command in BENCHMARKS))
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, default=names, metavar="NAME")
    parser.add_argument("--release", metavar="PATH", help="an earlier release, unpacked")
    parser.add_argument("--quick", action="store_true", help="short runs, not stored")
    given = parser.parse_args()

    left_out = [name for name in given.only if name in NEEDS and not getattr(given, NEEDS[name])]
    failed = []
    for name, *options in map(str.split, BENCHMARKS):
        if name not in given.only or name in left_out:
            continue
        options += [f"--{NEEDS[name]}", getattr(given, NEEDS[name])] if name in NEEDS else []
        options += ["--quick"] if given.quick else []
        print(f"\n== {name}", *options, flush=True)
        if subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *options]):
            failed.append(name)
    for name in left_out:
        print(f"Not measured, for want of --{NEEDS[name]} PATH: {name}")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
