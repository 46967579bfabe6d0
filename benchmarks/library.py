"""Whole random rounds a second through the public API, against the PyPI package `dominoes`.

Both shuffle, deal four hands of seven from a double-six set, play at random and score.
"""

import argparse
import random
import time
from collections.abc import Callable
from itertools import count

import dominoes

from benchmarks.report import save, side_by_side
from doublenine import Round, Rules

RULES = Rules.preset("block", players=4, set=6, hand_size=7, doubles="line")
_SEEDS = count()


def our_round() -> object:
    round_ = Round.deal(RULES, next(_SEEDS))
    while not round_.is_over:
        round_ = round_.play(random.choice(round_.legal_moves()))
    return round_.result


def their_round() -> object:
    game = dominoes.Game.new(starting_domino=dominoes.Domino(6, 6))
    while game.result is None:
        game.make_move(*random.choice(game.valid_moves))
    return game.result


def rate(play: Callable[[], object], rounds: int) -> float:
    start = time.perf_counter()
    for _ in range(rounds):
        play()
    return rounds / (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a short run, not stored")
    quick = parser.parse_args().quick
    rounds = 300 if quick else 5000
    found = side_by_side(lambda: rate(our_round, rounds), lambda: rate(their_round, rounds), 15)
    print(f"doublenine {found.ours}, dominoes {found.theirs} rounds a second: {found.ratio} times")
    if not quick:
        save("library", {"rounds_a_second": found})


if __name__ == "__main__":
    main()
