"""Train the kernel's networks by self-play: python -m training.networks [SCHOOL ...]

All seven take about a quarter of an hour on one core.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np

from doublenine import Rules, engine
from doublenine.engine.kernel.compact.bridge import terms_of
from doublenine.engine.search.compact.network import ROWS, WIDTH, Weights
from doublenine.engine.search.compact.policy import new_mind
from doublenine.engine.search.families import school_of
from training.adam import Adam
from training.selfplay import against_heaviest, learn

LEARNED = Path(engine.__file__).parent / "search" / "learned"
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
    mind, imagined = new_mind(weights), new_mind(weights)
    optimiser = Adam(weights, course.steps, RATE, DECAY)
    for step in range(course.steps):
        gradient = np.zeros((ROWS + 1, WIDTH), np.float32)
        for place, (rounds, rules) in enumerate(course.lessons):
            seed = step * len(course.lessons) + place
            learn(terms_of(rules), mind, imagined, PLAIN_SHARE, seed, rounds, gradient)
        optimiser.climb(gradient[:-1])
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("schools", nargs="*", metavar="SCHOOL", help=", ".join(COURSES))
    for school in parser.parse_args().schools or COURSES:
        terms = terms_of(COURSES[school].lessons[0][1])
        assert school_of(terms) == school
        weights = train(COURSES[school])
        np.save(LEARNED / f"{school}.npy", weights.astype(np.float16))
        margin = against_heaviest(terms, new_mind(weights), -1, 20_000)
        print(f"{school}: {margin:+.2f} a round against heaviest", flush=True)


if __name__ == "__main__":
    main()
