import numpy as np
import pytest

from doublenine import DominoError, Rules, engine
from doublenine.rules.games import GAMES
from tests.generators import random_round

BLOCK = Rules.preset("block")


@pytest.mark.parametrize("rules", [BLOCK, Rules.preset("bergen")], ids=repr)
def test_a_seed_gives_the_same_rounds_on_any_number_of_threads(rules):
    one, three = (engine.simulate(rules, 100_000, seed=1, threads=n) for n in (1, 3))
    assert one.points.shape == (100_000, 2)
    assert np.array_equal(one.points, three.points)
    assert np.array_equal(one.blocked, three.blocked)
    assert np.array_equal(one.points[:50], engine.simulate(rules, 50, seed="1").points)


def test_other_seeds_give_other_rounds():
    runs = [engine.simulate(BLOCK, 200, seed=seed).points for seed in (0, 1, -1, 2**80, None, None)]
    assert len({points.tobytes() for points in runs}) == len(runs)


@pytest.mark.parametrize(
    "rules",
    [
        *(BLOCK, Rules.preset("block", players=7), Rules.preset("cuban"), Rules.preset("fives")),
        *(Rules.preset("bergen"), Rules.preset("matador", set=6, no_double="redeal")),
        Rules.preset("mexican-train", set=6, hand_size=4, players=3, out_bonus=10),
        Rules.preset("chicken-foot", set=6, hand_size=3, no_double="next"),
        Rules.preset("cyprus", set=6, arms=4, hand_size=4),
    ],
    ids=repr,
)
def test_random_rounds_score_as_the_librarys_do(rules):
    results = [random_round(rules, seed).result for seed in range(400)]
    slow = np.array([(*result.points, result.ending == "blocked") for result in results])
    run = engine.simulate(rules, 30_000, seed=1)
    quick = np.column_stack([run.points, run.blocked])
    error = quick.std(axis=0) / np.sqrt(len(slow))
    assert (abs(slow.mean(axis=0) - quick.mean(axis=0)) < 4 * error).all()


def test_no_rounds_is_an_empty_table():
    assert engine.simulate(BLOCK, 0).points.shape == (0, 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rounds": -1}, "rounds must be"),
        ({"rounds": 1e6}, "whole number"),
        ({"rounds": 10**12}, "rounds must be"),
        ({"rounds": 5, "threads": 0}, "threads must be"),
        ({"rounds": 5, "seed": 0.5}, "seed"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(DominoError, match=cause):
        engine.simulate(BLOCK, **arguments)


def test_a_game_outside_the_kernel_is_refused_by_name():
    with pytest.raises(DominoError, match="does not play Block"):
        engine.simulate(Rules.preset(GAMES["block"].playing(fit=lambda *halves: True)), 1)
