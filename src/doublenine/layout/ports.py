"""Ports: the places on a tile that another may join, and the ways to leave each."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from doublenine.layout.geometry import Rect, Square, grown, hits, union

# What it costs to leave a port in each way. Turning right is a shade cheaper than turning
# left, so that the two ends of a line curl away from each other.
_TURN = 7.2
_LEFT = 0.2
_OFFSET = 2.7
_BACKWARDS = 2.3
# These two make a double look like part of the line. The second is dearer than anything but a
# dead end.
_IN_LINE = 80.0
_TURN_ON_A_DOUBLE = 250.0

# The risk of boxing a port in, by how many of its roads or places are still free.
_RISK_BY_ROADS = (70.0, 7.1, 4.0, 2.6, 0.3, 0.0)
_RISK_BY_PLACES = (200.0, 0.9, 0.0, 0.0, 0.0, 0.0)
_RISK_BY_DOUBLE_PLACES = (70.0, 35.0, 14.0, 0.0)


class Spacing(Enum):
    """The room to keep for a double yet to come: needed, wanted and ideal.

    Each is a pair: how far beyond its short ends, and how far beyond its far side.
    """

    CLOSE = ((0, 0), (0, 4), (0, 6))
    """Where play never goes on from the short ends."""
    OPEN = ((2, 0), (2, 4), (3, 6))
    WIDE = ((2, 0), (3, 4), (7, 6))
    """For long rounds, whose branches would otherwise run into each other."""


class Shape(Enum):
    """How a tile lies, and so which ports it has."""

    PLAIN = auto()
    """Lengthways, with one port at its tip."""
    THROUGH = auto()
    """A sideways double, with one port on its far side."""
    FORK = auto()
    """A sideways double, with a port at each short end."""
    CROSS = auto()
    """A sideways double, with ports on its far side and at both short ends."""


class Way(NamedTuple):
    """Where the next tile's touching half goes, and how much less natural that is."""

    square: Square
    cost: float


class Port(NamedTuple):
    spot: Square
    """Kept free for the end's marker."""
    ways: tuple[Way, ...]
    double_ways: tuple[Way, ...]


class Room(NamedTuple):
    """What is still free around a port: roads out of the table, and places for the next tile."""

    roads: tuple[Rect, ...]
    places: tuple[Rect, ...]
    double_places: tuple[Rect, ...]

    @property
    def risk(self) -> float:
        return (
            _RISK_BY_ROADS[len(self.roads)]
            + _RISK_BY_PLACES[len(self.places)]
            + _RISK_BY_DOUBLE_PLACES[len(self.double_places)]
        )

    def less(self, taken: Sequence[Rect], near: Sequence[Rect] | None = None) -> "Room":
        """The room that `taken` leaves. `near` may name those that are close by."""
        near = taken if near is None else near
        return Room(
            tuple([road for road in self.roads if not hits(road, taken)]),
            tuple([place for place in self.places if not hits(place, near)]),
            tuple([place for place in self.double_places if not hits(place, near)]),
        )


@lru_cache(maxsize=4096)
def open_room(port: Port, spacing: Spacing) -> Room:
    """The room around a port on an otherwise empty table."""
    return Room(
        tuple(way.square.road() for way in port.ways),
        tuple(
            grown(way.square.lengthways(), 1) for way in port.ways if way.cost < _TURN_ON_A_DOUBLE
        ),
        tuple(
            grown(union(port.spot.sideways(across), port.spot.ahead(beyond).rect()), 1)
            for across, beyond in spacing.value
        ),
    )


def tip(half: Square) -> Port:
    """The outer half of a tile: a line may go straight on from it, or turn."""
    front, right, left = half.ahead(), half.right().ahead(), half.left().ahead()
    return Port(
        front,
        (*short_end(half).ways, Way(right, _TURN), Way(left, _TURN + _LEFT)),
        (Way(front, 0), Way(right, _TURN_ON_A_DOUBLE), Way(left, _TURN_ON_A_DOUBLE)),
    )


def short_end(half: Square) -> Port:
    """A short end of a double: only its very end may be joined."""
    front = half.ahead()
    turns = Way(front.right(), _TURN + _OFFSET), Way(front.left(), _TURN + _OFFSET + _LEFT)
    return Port(front, (Way(front, 0), *turns), (Way(front, 0),))


def long_side(centre: Square, *, ends_free: bool = False) -> Port:
    """A long side of a double. Boxed in, a line may bend off a short end that is no port."""
    front = centre.ahead()
    ways = [Way(front, 0)]
    if ends_free:
        ways += [Way(end.ahead(3), _TURN_ON_A_DOUBLE) for end in (centre.right(), centre.left())]
    return Port(front, tuple(ways), (Way(front, 0),))


def prong(centre: Square, side: Square) -> Port:
    """An end of a fork. Its branch lies across the double, as the line that came in does."""
    front = side.ahead(3)
    onwards = Square(front.x, front.y, centre.dx, centre.dy)
    ways = Way(onwards, 0), Way(onwards.back(), _BACKWARDS), Way(front, _IN_LINE)
    return Port(front, ways, ways)


def short_ends(centre: Square) -> tuple[Port, Port]:
    return short_end(centre.left().ahead(1)), short_end(centre.right().ahead(1))


@lru_cache(maxsize=4096)
def footprint(shape: Shape, square: Square) -> tuple[Rect, tuple[Port, ...]]:
    """The rectangle and ports of a tile that is laid from `square`."""
    match shape:
        case Shape.PLAIN:
            return square.lengthways(), (tip(square.ahead()),)
        case Shape.THROUGH:
            return square.sideways(), (long_side(square, ends_free=True),)
        case Shape.FORK:
            return square.sideways(), (prong(square, square.left()), prong(square, square.right()))
        case Shape.CROSS:
            return square.sideways(), (long_side(square), *short_ends(square))
