"""One domino, and sets of them as bit masks."""

import operator
from collections.abc import Iterable, Iterator
from functools import total_ordering
from typing import Any, NoReturn

from doublenine.rules.errors import DominoError, quoted, require
from doublenine.rules.text import notation

TOP = 18


@total_ordering
class Tile:
    """One domino. `Tile(2, 7)` and `Tile(7, 2)` are the same tile.

    Tiles sort in the fixed order 0-0, 1-0, 1-1, 2-0, …, and `index` is the place in it.
    """

    __slots__ = ("bit", "high", "index", "is_double", "low", "pips")

    high: int
    low: int
    pips: int
    is_double: bool
    index: int
    bit: int

    def __new__(cls, a: int, b: int) -> "Tile":
        try:
            a, b = operator.index(a), operator.index(b)
        except TypeError:
            raise DominoError("tile.not_numbers", first=quoted(a), second=quoted(b)) from None
        high, low = (a, b) if a >= b else (b, a)
        if low < 0 or high > TOP:
            raise DominoError("tile.outside_set", tile=f"{a}-{b}", top=TOP)
        return TILES[high * (high + 1) // 2 + low]

    @classmethod
    def parse(cls, text: str, top: int = 9) -> "Tile":
        """Read `9-4` as people type it. `94` is read only where `top` is at most 9."""
        require("text", text, str)
        return cls(*notation.halves(text, top))

    def other(self, number: int) -> int:
        """The half opposite `number`."""
        if number != self.high and number != self.low:
            raise DominoError("tile.no_such_half", tile=self, number=quoted(number))
        return self.pips - number

    def __iter__(self) -> Iterator[int]:
        return iter((self.high, self.low))

    def __lt__(self, other: "Tile") -> bool:
        return self.index < other.index

    def __hash__(self) -> int:
        return self.index

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    def __repr__(self) -> str:
        return f"Tile({self.high}, {self.low})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Tile, (self.high, self.low)

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("a Tile is immutable")

    __delattr__ = __setattr__


def _make(index: int, high: int, low: int) -> Tile:
    tile = object.__new__(Tile)
    fields = {"high": high, "low": low, "pips": high + low, "is_double": high == low}
    for name, value in (fields | {"index": index, "bit": 1 << index}).items():
        object.__setattr__(tile, name, value)
    return tile


_HALVES = [(high, low) for high in range(TOP + 1) for low in range(high + 1)]
TILES = tuple(_make(index, high, low) for index, (high, low) in enumerate(_HALVES))
# The highest tile of a mask that is not empty, by its length in bits.
_HIGHEST = (TILES[0], *TILES)


def full_set(top: int) -> tuple[Tile, ...]:
    """Every tile up to the double of `top`, in the fixed order."""
    return TILES[: (top + 1) * (top + 2) // 2]


def mask_of(tiles: Iterable[Tile]) -> int:
    mask = 0
    for tile in tiles:
        mask |= tile.bit
    return mask


def tiles_of(mask: int) -> tuple[Tile, ...]:
    """The tiles of a mask, highest first."""
    tiles = []
    while mask:
        tiles.append(tile := _HIGHEST[mask.bit_length()])
        mask ^= tile.bit
    return tuple(tiles)


def pips_of(mask: int) -> int:
    pips = 0
    while mask:
        tile = _HIGHEST[mask.bit_length()]
        pips += tile.pips
        mask ^= tile.bit
    return pips


DOUBLES = mask_of(tile for tile in TILES if tile.is_double)
