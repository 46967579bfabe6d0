"""Whole random rounds a second through the public API, against the PyPI package `dominoes`.

Both shuffle, deal four hands of seven from a double-six set, play at random and score.
"""

import argparse
import random
import sys
import time
from collections.abc import Callable
from importlib import import_module
from itertools import count
from pathlib import Path
from types import ModuleType

import dominoes

import doublenine
from benchmarks.report import save, side_by_side


def rounds_of(library: ModuleType) -> Callable[[], object]:
    rules = library.Rules.preset("block", players=4, set=6, hand_size=7, doubles="line")
    deal, seeds = library.Round.deal, count()

    def our_round() -> object:
        round_ = deal(rules, next(seeds))
        while not round_.is_over:
            round_ = round_.play(random.choice(round_.legal_moves()))
        return round_.result

    return our_round


def their_round() -> object:
    game = dominoes.Game.new(starting_domino=dominoes.Domino(6, 6))
    while game.result is None:
        game.make_move(*random.choice(game.valid_moves))
    return game.result


def library_in(source: Path) -> ModuleType:
    """Another checkout's package, loaded beside this one's."""
    own = {name: sys.modules.pop(name) for name in [*sys.modules] if name.startswith("doublenine")}
    sys.path.insert(0, str(source))
    try:
        library = import_module("doublenine")
    finally:
        del sys.path[0]
        sys.modules.update(own)
    if not Path(str(library.__file__)).is_relative_to(source):
        sys.exit(f"{source} holds no doublenine package")
    return library


def rate(play: Callable[[], object], rounds: int) -> float:
    start = time.process_time()
    for _ in range(rounds):
        play()
    return rounds / (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a short run, not stored")
    parser.add_argument("--rounds", type=int, default=500, help="rounds in each timing")
    parser.add_argument(
        "--against", type=Path, metavar="SRC", help="compare with another checkout's src/ instead"
    )
    asked = parser.parse_args()
    rounds, repeats = asked.rounds, 9 if asked.quick else 150
    ours = rounds_of(doublenine)
    theirs = rounds_of(library_in(asked.against.resolve())) if asked.against else their_round
    for play in (ours, theirs):
        rate(play, rounds)
    found = side_by_side(lambda: rate(ours, rounds), lambda: rate(theirs, rounds), repeats)
    other = asked.against or "dominoes"
    ratio = f"{found.ratio.mean:.3f} ± {found.ratio.interval:.3f}"
    print(f"doublenine {found.ours}, {other} {found.theirs} rounds a second: {ratio} times")
    if not (asked.quick or asked.against):
        save("library", {"rounds_a_second": found})


if __name__ == "__main__":
    main()
