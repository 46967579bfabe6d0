"""Which of the learned networks plays which rules. `training/networks.py` makes them."""

from functools import cache
from importlib.resources import files

import numpy as np

from doublenine.engine.coverage import kernel_for
from doublenine.engine.search.network import Weights
from doublenine.rules.policies.counting import equal_ends
from doublenine.rules.policies.fitting import adds_up
from doublenine.rules.policies.trains import on_trains
from doublenine.rules.ruleset import Rules

LEARNED = files("doublenine.engine.search") / "learned"


def family_of(rules: Rules) -> str:
    if kernel_for(rules) == "general":
        return _general_family(rules)
    if rules.count:
        return "threes" if rules.multiple == 3 else "fives"
    if rules.partners:
        return "pairs" if rules.set > 6 else "small-pairs"
    if rules.stuck != "pass":
        return "draw"
    return "duel" if rules.players == 2 else "table"


def unit_of(rules: Rules) -> float:
    """The points that one unit of the network's output stands for."""
    if kernel_for(rules) == "compact":
        return 1.0
    return 0.07 if rules.policies.count is equal_ends else rules.set / 9


@cache
def weights_of(family: str, version: int) -> Weights:
    """The family's network for that version of its kernel's features."""
    with (LEARNED / f"{family}.v{version}.npy").open("rb") as stored:
        weights: Weights = np.load(stored).astype(np.float32)
    return weights


def _general_family(rules: Rules) -> str:
    game = rules.policies
    if game.turns is on_trains:
        return "trains"
    if game.fit is adds_up:
        return "matador"
    if game.count:
        return "bergen" if game.count is equal_ends else "large-fives"
    if rules.lowest_wins:
        return "feet"
    if rules.stuck == "pass":
        return "large-block"
    return "star" if rules.arms > 2 else "large-draw"
