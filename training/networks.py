"""Train the kernel's networks by self-play: python -m training.networks [FAMILY ...]

All seven take about a quarter of an hour on one core.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np

from doublenine import Rules, engine
from doublenine.engine.kernel.compact.bridge import kernel_rules_of
from doublenine.engine.search.compact.features import SIZES
from doublenine.engine.search.compact.policy import policy_buffers
from doublenine.engine.search.families import family_of
from doublenine.engine.search.network import WIDTH, Weights
from training.adam import Adam
from training.selfplay import against_heaviest, learn

LEARNED = Path(engine.__file__).parent / "search" / "learned"
ROWS = sum(SIZES)
RATE, DECAY = 0.012, 0.02
PLAIN_SHARE = 0.25


class Course(NamedTuple):
    """Each step plays so many rounds under each of some rules."""

    steps: int
    lessons: list[tuple[int, Rules]]


def course(steps: int, game: str, *lessons: tuple[int, dict[str, object]]) -> Course:
    return Course(steps, [(rounds, Rules.preset(game, **options)) for rounds, options in lessons])


def with_drawing(game: str) -> Course:
    others = [(10, {"players": 3}), (10, {"players": 4}), (10, {"partners": True})]
    lessons = [(100, {}), (10, {"doubles": "spinners"}), (10, {"doubles": "line"}), *others]
    return course(800, game, *lessons)


COURSES = {
    "duel": course(
        3000,
        "block",
        (900, {}),
        (300, {"doubles": "line"}),
        (60, {"doubles": "spinner", "first_lead": "lot"}),
        (40, {"hand_size": 10, "doubles": "line"}),
        (15, {"hand_size": 14}),
        (60, {"set": 6, "doubles": "line"}),
    ),
    "table": course(
        3000,
        "block",
        (700, {"players": 4}),
        (150, {"players": 3}),
        (100, {"players": 4, "doubles": "line", "first_lead": "lot"}),
        (40, {"players": 6}),
        (20, {"players": 3, "hand_size": 10, "doubles": "line"}),
    ),
    "pairs": course(
        4000,
        "cuban",
        (200, {}),
        (180, {"first_lead": "highest"}),
        (20, {"doubles": "fork", "hand_size": 7, "scoring": "net"}),
    ),
    "small-pairs": course(700, "latin", (200, {}), (200, {"first_lead": "lot"})),
    "draw": course(
        1000,
        "draw",
        (100, {}),
        (20, {"players": 3, "doubles": "fork"}),
        (20, {"players": 4}),
        (20, {"set": 6, "stuck": "draw-one", "first_lead": "lot"}),
    ),
    "fives": with_drawing("fives"),
    "threes": with_drawing("threes"),
}


def train(course: Course) -> Weights:
    weights = np.random.default_rng(0).normal(0, 0.05, (ROWS, WIDTH)).astype(np.float32)
    buffers, imagined = policy_buffers(weights), policy_buffers(weights)
    optimiser = Adam(weights, course.steps, RATE, DECAY)
    for step in range(course.steps):
        gradient = np.zeros((ROWS + 1, WIDTH), np.float32)
        for place, (rounds, rules) in enumerate(course.lessons):
            seed = step * len(course.lessons) + place
            learn(kernel_rules_of(rules), buffers, imagined, PLAIN_SHARE, seed, rounds, gradient)
        optimiser.climb(gradient[:-1])
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", metavar="FAMILY", help=", ".join(COURSES))
    for family in parser.parse_args().families or COURSES:
        kernel_rules = kernel_rules_of(COURSES[family].lessons[0][1])
        assert family_of(kernel_rules) == family
        weights = train(COURSES[family])
        np.save(LEARNED / f"{family}.npy", weights.astype(np.float16))
        margin = against_heaviest(kernel_rules, policy_buffers(weights), -1, 20_000)
        print(f"{family}: {margin:+.2f} a round against heaviest", flush=True)


if __name__ == "__main__":
    main()
