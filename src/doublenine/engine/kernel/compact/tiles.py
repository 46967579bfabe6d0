"""Tiles as bit positions, and tables about them.

The tile high-low is bit high * (high + 1) / 2 + low, so a smaller set is a prefix of a larger one.
A set of numbers is ten bits.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from doublenine.engine.arrays import Ints, ints
from doublenine.engine.intrinsics import pick, popcount
from doublenine.engine.jit import inline

TOP = 9
NUMBERS = TOP + 1
ALL_NUMBERS = (1 << NUMBERS) - 1
_HALVES = [(high, low) for high in range(NUMBERS) for low in range(high + 1)]
TILES = len(_HALVES)


def _tiles_where(test: Callable[[int, int], object]) -> int:
    return sum(1 << tile for tile, halves in enumerate(_HALVES) if test(*halves))


def _by_number(test: Callable[[int, int, int], bool]) -> Ints:
    return ints(_tiles_where(partial(test, number)) for number in range(NUMBERS))


def _by_set_of_numbers(by_number: Ints) -> Ints:
    unions = ints([0])
    for tiles in by_number:
        unions = np.concatenate([unions, unions | tiles])
    return unions


def _pip_digit(place: int) -> int:
    return _tiles_where(lambda high, low: (high + low) >> place & 1)


HIGH = ints(high for high, _ in _HALVES)
LOW = ints(low for _, low in _HALVES)
PIPS = HIGH + LOW
DOUBLES = _tiles_where(lambda high, low: high == low)
SUIT = _by_number(lambda number, high, low: number in (high, low))

# By set of open numbers: the tiles that fit, those that fit by their high half, and by their low.
FITS = _by_set_of_numbers(SUIT)
FITS_HIGH = _by_set_of_numbers(_by_number(lambda number, high, low: number == high))
FITS_LOW = _by_set_of_numbers(_by_number(lambda number, high, low: number == low != high))

_ONES, _TWOS, _FOURS, _EIGHTS, _SIXTEENS = map(_pip_digit, range(5))


@inline
def pips(tiles: int) -> int:
    """The pips on a set of tiles, added one binary digit at a time."""
    return (
        popcount(tiles & _ONES)
        + 2 * popcount(tiles & _TWOS)
        + 4 * popcount(tiles & _FOURS)
        + 8 * popcount(tiles & _EIGHTS)
        + 16 * popcount(tiles & _SIXTEENS)
    )


@inline
def lightest_of(tiles: int) -> int:
    """Those of some tiles that have the fewest pips."""
    for digit in (_SIXTEENS, _EIGHTS, _FOURS, _TWOS, _ONES):
        tiles = pick(tiles & ~digit != 0, tiles & ~digit, tiles)
    return tiles


@inline
def heaviest_of(tiles: int) -> int:
    """Those of some tiles that have the most pips."""
    for digit in (_SIXTEENS, _EIGHTS, _FOURS, _TWOS, _ONES):
        tiles = pick(tiles & digit != 0, tiles & digit, tiles)
    return tiles
