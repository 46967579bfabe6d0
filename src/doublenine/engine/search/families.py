"""Which of the learned networks plays which rules. `training/networks.py` makes them."""

from functools import cache
from importlib.resources import files

import numpy as np

from doublenine.engine.kernel.compact.rules import NEVER_DRAW, Terms
from doublenine.engine.search.compact.network import Weights

_DOUBLE_SIX_TILES = 28


def school_of(terms: Terms) -> str:
    if terms.multiple:
        return "threes" if terms.multiple == 3 else "fives"
    if terms.partners:
        return "pairs" if terms.tiles.bit_count() > _DOUBLE_SIX_TILES else "small-pairs"
    if terms.stuck != NEVER_DRAW:
        return "draw"
    return "duel" if terms.players == 2 else "table"


@cache
def weights_of(school: str) -> Weights:
    with (files("doublenine.engine.search") / "learned" / f"{school}.npy").open("rb") as stored:
        weights: Weights = np.load(stored).astype(np.float32)
    return weights
