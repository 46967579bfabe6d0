"""The operations that compile to instructions of our own choosing. Each is plain Python too.

Most work on sets, held as the bits of a signed 64-bit integer.
"""

from itertools import accumulate
from typing import Any

import numpy as np

from doublenine.engine.jit import COMPILES, inline

# How many hidden units a network has.
WIDTH = 32
_WORD = (1 << 64) - 1


def popcount(bits: int) -> int:
    """How many members a set has."""
    return int(bits).bit_count()


def lowest(bits: int) -> int:
    """The lowest member of a set that is not empty."""
    return int(bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    """The highest member of a set that is not empty."""
    return int(bits).bit_length() - 1


def nth_bit(bits: int, rank: int) -> int:
    """The set that holds only the member of that rank, counting from 0 at the lowest."""
    return nth_bit_by_halving(bits, rank)


def scramble(left: int, right: int) -> int:
    """Both halves of a 128-bit product, folded into one word: the heart of hashing and chance."""
    product = (int(left) & _WORD) * (int(right) & _WORD)
    folded = (product ^ product >> 64) & _WORD
    return folded - (folded >> 63 << 64)


def pick(condition: bool, if_true: int, if_false: int) -> int:
    """A choice without a branch, for conditions that the processor cannot predict."""
    return if_true if condition else if_false


def copy_record(into: Any, source: Any) -> None:
    """Copy one NumPy record over another of its type, in one block."""
    for name in source.dtype.names:
        into[name] = source[name]


def worth(weights: Any, features: tuple[int, ...], sizes: tuple[int, ...]) -> float:
    """What a network makes of some features, each of which has `sizes` rows of the weights.

    A feature picks one of its rows, the last if it is too large. The rows are added, negative sums
    count as zero, and the second half of the sums is taken from the first. The additions are done
    in one fixed order, so every processor gives the same result.
    """
    sums = np.zeros(WIDTH, np.float32)
    for first, value, size in zip(accumulate(sizes, initial=0), features, sizes, strict=False):
        sums += weights[first + (value if 0 <= value < size else size - 1)]
    sums = np.subtract(*np.split(np.maximum(sums, 0), 2))
    while len(sums) > 1:
        sums = np.add(*np.split(sums, 2))
    return float(sums[0])


@inline
def nth_bit_by_halving(bits: int, rank: int) -> int:
    """`nth_bit` for processors that have no instruction for it."""
    position = 0
    for width in (32, 16, 8, 4, 2, 1):
        below = popcount(bits >> position & (1 << width) - 1)
        beyond = rank >= below
        position += width * beyond
        rank -= below * beyond
    return 1 << position


if COMPILES:
    # Last, since it replaces the functions above.
    import doublenine.engine.instructions  # noqa: F401
