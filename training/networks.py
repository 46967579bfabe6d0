"""Train the small networks by self-play: python -m training.networks [FAMILY ...]

Each takes from one to five minutes on one core, and is stored as it finishes.
"""

import argparse
import time
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from doublenine import Rules
from doublenine.engine.coverage import kernel_for
from doublenine.engine.search.families import LEARNED, family_of
from doublenine.engine.search.network import WIDTH, Weights
from training import compact_play, general_play
from training.adam import Adam
from training.gradient import new_lesson

RATE, DECAY = 0.012, 0.02


class Course(NamedTuple):
    """Each step plays so many rounds under each of some rules."""

    steps: int
    lessons: list[tuple[int, Rules]]


def course(steps: int, game: str, *lessons: tuple[int, Mapping[str, object]]) -> Course:
    return Course(steps, [(rounds, Rules.preset(game, **options)) for rounds, options in lessons])


def with_drawing(game: str) -> Course:
    others: list[tuple[int, Mapping[str, object]]] = [
        (10, {"players": 3}),
        (10, {"players": 4}),
        (10, {"partners": True}),
    ]
    doubles = (10, {"doubles": "spinners"}), (10, {"doubles": "line"})
    return course(800, game, (100, {}), *doubles, *others)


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
    "trains": course(
        800,
        "mexican-train",
        (60, {}),
        (40, {"players": 4}),
        (12, {"players": 4, "set": 12}),
        (6, {"players": 8, "set": 12}),
        (12, {"players": 3, "opening_chain": True, "free_after_double": True}),
    ),
    "feet": course(
        700, "chicken-foot", (40, {}), (30, {"players": 4}), (6, {"players": 6, "set": 12})
    ),
    "star": course(
        600,
        "cyprus",
        (40, {}),
        (6, {"players": 6}),
        (3, {"players": 2, "hand_size": 9, "arms": 4, "stuck": "draw", "doubles": "spinner"}),
    ),
    "matador": course(1400, "matador", (100, {}), (30, {"players": 4}), (30, {"set": 6})),
    "bergen": course(700, "bergen", (400, {}), (80, {"players": 4}), (10, {"set": 9})),
    "large-block": course(
        500,
        "block",
        (100, {"set": 12, "hand_size": 12}),
        (50, {"set": 12, "hand_size": 12, "players": 4, "doubles": "line"}),
        (30, {"set": 12, "hand_size": 15, "partners": True, "doubles": "line", "scoring": "gross"}),
    ),
    "large-draw": course(
        500, "draw", (30, {"set": 12, "hand_size": 10}), (20, {"set": 12, "players": 4})
    ),
    "large-fives": course(
        500,
        "fives",
        (12, {"set": 12}),
        (6, {"set": 12, "players": 4}),
        (6, {"set": 12, "multiple": 3}),
        (6, {"arms": 4, "first_lead": "highest", "later_leads": "same", "no_double": "redeal"}),
    ),
}


def train(course: Course) -> tuple[Weights, int]:
    """The weights, and the version of the features that they are for."""
    play = compact_play if kernel_for(course.lessons[0][1]) == "compact" else general_play
    weights = np.random.default_rng(0).normal(0, 0.05, (sum(play.SIZES), WIDTH)).astype(np.float32)
    optimiser = Adam(weights, course.steps, RATE, DECAY)
    for step in range(course.steps):
        lesson = new_lesson(weights, len(play.SIZES))
        for place, (rounds, rules) in enumerate(course.lessons):
            play.learn(rules, weights, step + (place << 32), rounds, lesson)
        optimiser.climb(lesson.gradient)
    return weights, play.VERSION


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", metavar="FAMILY", help=", ".join(COURSES))
    given = parser.parse_args()
    for family in given.families or COURSES:
        started = time.process_time()
        assert {family_of(rules) for _, rules in COURSES[family].lessons} >= {family}
        weights, version = train(COURSES[family])
        np.save(f"{LEARNED / family}.v{version}.npy", weights.astype(np.float16))
        print(f"{family}: {time.process_time() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main()
