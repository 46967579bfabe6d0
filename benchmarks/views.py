"""A move and the next seat's view, in microseconds of processor time, in every game.

With --against, another checkout plays the same rounds in a process of its own, interleaved.
"""

import argparse
import os
import random
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from doublenine import Round, Rules
from doublenine.rules.games import GAMES

_MOVES, _WARMING = 8000, 3


def microseconds(game: str, seed: int, reads_table: bool) -> float:
    """Random rounds that have not been played before; only the move and the view are timed."""
    rules, chance, clock = Rules.preset(game), random.Random(seed), time.thread_time
    moves, spent = 0, 0.0
    while moves < _MOVES:
        round_ = Round.deal(rules, f"{seed}/{moves}")
        lots, view = [chance.randrange(720720) for _ in range(300)], round_.view(round_.turn)
        start = clock()
        while legal := view.legal_moves():
            round_ = round_.play(legal[lots.pop() % len(legal)])
            view = round_.view(round_.turn)
            if reads_table:
                _ = view.table
        spent += clock() - start
        moves += 300 - len(lots)
    return 1e6 * spent / moves


def serve() -> None:
    for game, seed, reads_table in map(str.split, sys.stdin):
        print(microseconds(game, int(seed), reads_table == "True"), flush=True)


def main() -> None:
    # Imported here, since the other checkout runs this file too.
    from benchmarks.report import save
    from doublenine.analysis.estimate import estimate

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="SRC", help="another checkout's src/")
    parser.add_argument("--only", nargs="+", choices=GAMES, default=GAMES, metavar="GAME")
    parser.add_argument("--quick", action="store_true", help="a short run, not stored")
    given, figures = parser.parse_args(), {}
    places = [{}, {"PYTHONPATH": str(given.against)}] if given.against else [{}]
    with ExitStack() as stack:
        command, pipe = [sys.executable, "-P", __file__, "--serve"], subprocess.PIPE
        players = [
            stack.enter_context(
                subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=os.environ | env)
            )
            for env in places
        ]

        def ask(player: "subprocess.Popen[str]", *question: object) -> float:
            assert player.stdin is not None
            assert player.stdout is not None
            print(*question, file=player.stdin, flush=True)
            return float(player.stdout.readline())

        for game in given.only:
            for reads_table, name in enumerate((game, f"{game}, with the table")):
                seeds = range(100 * reads_table, 100 * reads_table + (6 if given.quick else 20))
                runs = [[ask(p, game, seed, bool(reads_table)) for p in players] for seed in seeds]
                figures[name] = estimate([run[0] for run in runs[_WARMING:]])
                ratio = estimate([run[-1] / run[0] for run in runs[_WARMING:]])
                against = f", {ratio.mean:.2f} ± {ratio.interval:.2f} times as fast"
                print(f"{name}: {figures[name]} µs{against * bool(given.against)}", flush=True)
    if not (given.quick or given.against):
        save("views", {"microseconds": figures})


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()
