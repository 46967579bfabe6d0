"""Open-hand solves on the same deals: Cuban against the C yardstick, and double-six partners
against the PyPI package `dominoes`. Every value must agree. Times are processor time.
"""

import argparse
import math
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import dominoes
import psutil

from benchmarks.report import save
from benchmarks.yardstick import built
from doublenine import Round, Rules, engine
from doublenine.analysis.estimate import Estimate, estimate

CUBAN = Rules.preset("cuban", first_lead="highest")
DOUBLE_SIX = Rules.preset("latin", scoring="all")

Solver = Callable[[Round], tuple[int, float]]
"""Seat 0's side's margin in a round that has been led, and the seconds that it took to find."""


def ours(round_: Round) -> tuple[int, float]:
    start = time.process_time()
    value = engine.solve(round_).value
    return -value if round_.turn % 2 else value, time.process_time() - start


def yardstick(running: "subprocess.Popen[str]", round_: Round) -> tuple[int, float]:
    assert running.stdin
    assert running.stdout
    tiles = [tile for hand in round_.dealt.hands for tile in hand]
    start = sum(psutil.Process(running.pid).cpu_times()[:2])
    print(*tiles, *round_.moves, file=running.stdin, flush=True)
    value = int(running.stdout.readline())
    return value, sum(psutil.Process(running.pid).cpu_times()[:2]) - start


def pypi_dominoes(round_: Round) -> tuple[int, float]:
    game = dominoes.Game.new()
    game.hands = [dominoes.Hand(dominoes.Domino(*t) for t in hand) for hand in round_.dealt.hands]
    lead = dominoes.Domino(6, 6)
    game.turn, game.valid_moves = round_.leader, ((lead, True),)
    game.make_move(lead, True)
    start = time.process_time()
    # As its own perfect player does: the light board, and its order of moves.
    game.skinny_board()
    _, value = dominoes.search.alphabeta(game)
    return value, time.process_time() - start


def compare(rules: Rules, theirs: Solver, deals: int) -> dict[str, object]:
    dealt = [Round.deal(rules, f"solves {seed}") for seed in range(deals)]
    rounds = [round_.play(round_.legal_moves()[0]) for round_ in dealt]
    # Each solver takes all the deals in a row, so that neither runs in the other's cold caches.
    answers = zip(list(map(ours, rounds)), map(theirs, rounds), strict=True)
    pairs = []
    for seed, ((our_value, our_time), (their_value, their_time)) in enumerate(answers):
        if our_value != their_value:
            raise SystemExit(f"Deal {seed} of {rules}: {our_value} here, {their_value} there")
        pairs.append((our_time, their_time))
    return {
        "deals": deals,
        "our_ms": estimate([1000 * our_time for our_time, _ in pairs]),
        "their_ms": estimate([1000 * their_time for _, their_time in pairs]),
        "ratio": ratio_of_totals(pairs),
    }


def ratio_of_totals(pairs: list[tuple[float, float]]) -> Estimate:
    """Their total time over ours, so that easy deals count for no more than they cost."""
    ratio = math.fsum(theirs for _, theirs in pairs) / math.fsum(own for own, _ in pairs)
    our_mean = statistics.fmean(own for own, _ in pairs)
    return estimate([ratio + (theirs - ratio * own) / our_mean for own, theirs in pairs])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a short run, not stored")
    args = parser.parse_args()
    engine.warm_up().join()
    command = [str(built()), "value", "line", "4", "10", "0"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as c:
        cuban = compare(CUBAN, partial(yardstick, c), 4 if args.quick else 60)
    cuban["peak_mb"] = peak_megabytes()
    figures = {
        "cuban": cuban,
        "double_six": compare(DOUBLE_SIX, pypi_dominoes, 2 if args.quick else 30),
    }
    for name, found in figures.items():
        print(f"{name}:", ", ".join(f"{key} {value}" for key, value in found.items()))
    if not args.quick:
        save("solves", figures)


def peak_megabytes() -> int:
    """The most memory that this whole process has held."""
    if sys.platform == "win32":
        return int(psutil.Process().memory_info().peak_wset) // 10**6
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit // 10**6


if __name__ == "__main__":
    main()
