"""The kinds of array that the engine passes round."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Singles = NDArray[np.float32]
Flags = NDArray[np.bool_]
# Deals as rows of tile indices: the hands seat by seat, then the boneyard in drawing order.
Decks = NDArray[np.uint8]
# One record, and an array of them: NumPy's types cannot name their fields.
Record: TypeAlias = Any
Records: TypeAlias = Any


def ints(values: Iterable[int]) -> Ints:
    return np.fromiter(values, np.int64)
