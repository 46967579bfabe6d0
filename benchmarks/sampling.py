"""200 playouts by `heaviest` from the view of a seat in mid-round, set-up included.

`engine.simulate` is timed against `sample_rounds` and `Round`, in processor time, on views that
neither has met before.
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from benchmarks.report import save, side_by_side
from doublenine import Round, Rules, View, bots, engine
from doublenine.engine.inference import sample_rounds

GAMES = ("cuban", "block", "latin", "fives", "mexican-train", "chicken-foot")
PLAYOUTS, VIEWS = 200, 20


def halfway(rules: Rules) -> Iterator[View]:
    """The view of the seat on turn, halfway through each of some random rounds."""
    for seed in count():
        chance, seen = random.Random(seed), [Round.deal(rules, seed)]
        while not seen[-1].is_over:
            seen.append(seen[-1].play(chance.choice(seen[-1].legal_moves())))
        round_ = seen[(len(seen) - 1) // 2]
        yield round_.view(round_.turn)


def by_the_kernel(view: View) -> None:
    engine.simulate(view, PLAYOUTS, seed=1, policy="heaviest", first=view.legal_moves()[0])


def by_the_library(view: View) -> None:
    policy = bots.make("heaviest")
    for world in sample_rounds(view, PLAYOUTS, seed=1):
        world = world.play(view.legal_moves()[0])
        while not world.is_over:
            world = world.play(policy.choose(world.view(world.turn)))
        _ = world.result


def rate(play: Callable[[View], None], views: Iterator[View], many: int) -> float:
    """Playouts a second."""
    some, start = [next(views) for _ in range(many)], time.process_time()
    for view in some:
        play(view)
    return many * PLAYOUTS / (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=GAMES, default=GAMES, metavar="GAME")
    parser.add_argument("--quick", action="store_true", help="a short run, not stored")
    given, figures = parser.parse_args(), {}
    for game in given.only:
        ours, theirs = halfway(Rules.preset(game)), halfway(Rules.preset(game))
        rate(by_the_kernel, ours, 5), rate(by_the_library, theirs, 5)
        figures[game] = found = side_by_side(
            partial(rate, by_the_kernel, ours, VIEWS),
            partial(rate, by_the_library, theirs, VIEWS),
            3 if given.quick else 12,
        )
        print(f"{game}: {found.ours} a second, against {found.theirs}: {found.ratio} times")
    if not given.quick:
        save("sampling", {"playouts_a_second": figures})


if __name__ == "__main__":
    main()
