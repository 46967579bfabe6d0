"""What a layout is made of.

Coordinates are whole units, x to the right and y down. Half a tile is two units square, so
that a sideways double can be centred on the tile that it joins.
"""

from dataclasses import dataclass
from typing import Literal

HALF = 2


@dataclass(frozen=True, slots=True)
class Placed:
    """A tile on the table. `first` is the number on its left or upper half."""

    x: int
    y: int
    width: int
    height: int
    first: int
    second: int
    lane: int | None = None
    connector: tuple[tuple[int, int], ...] = ()
    """The line from the end that it joins, if that was boxed in. It is among the links too."""


@dataclass(frozen=True, slots=True)
class Spot:
    """The free half-tile square at an open end. (`dx`, `dy`) points away from the end."""

    x: int
    y: int
    number: int
    dx: int
    dy: int
    lane: int | None = None


@dataclass(frozen=True, slots=True)
class Link:
    """A line that joins tiles which cannot touch.

    A spoke runs from the centre double to a train, or to an arm of a big star. A connector
    leads from an end that is boxed in to free space.
    """

    kind: Literal["spoke", "connector"]
    points: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Lane:
    """The row, four units high, of one train: a seat's, or with `train` None the Mexican one."""

    train: int | None
    x: int
    y: int
    length: int


@dataclass(frozen=True, slots=True)
class Box:
    """The rectangle that holds everything in a layout."""

    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class Layout:
    """Where everything lies. `tiles` and `spots` follow the table's `tiles` and `ends`."""

    tiles: tuple[Placed, ...]
    spots: tuple[Spot, ...]
    links: tuple[Link, ...]
    lanes: tuple[Lane, ...]
    box: Box
