"""Which of the learned networks plays which rules. `training/networks.py` makes them."""

from functools import cache
from importlib.resources import files

import numpy as np

from doublenine.engine.kernel.compact.rules import NEVER_DRAW, KernelRules
from doublenine.engine.search.network import Weights

_DOUBLE_SIX_TILES = 28


def family_of(rules: KernelRules) -> str:
    if rules.multiple:
        return "threes" if rules.multiple == 3 else "fives"
    if rules.partners:
        return "pairs" if rules.tiles.bit_count() > _DOUBLE_SIX_TILES else "small-pairs"
    if rules.stuck != NEVER_DRAW:
        return "draw"
    return "duel" if rules.players == 2 else "table"


@cache
def weights_of(family: str) -> Weights:
    with (files("doublenine.engine.search") / "learned" / f"{family}.npy").open("rb") as stored:
        weights: Weights = np.load(stored).astype(np.float32)
    return weights
