"""Ports: the places on a tile that another may join, and the ways to leave each."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from doublenine.layout.geometry import Rect, Square, grown, hits

# What it costs to leave a port in each way. Turning right is a shade cheaper than turning
# left, so that the two ends of a line curl away from each other.
_TURN = 6.9
_LEFT = 0.2
_OFFSET = 1.7
_OFF_THE_DOUBLES_END = 9.0
_DOUBLE_ON_A_BEND = 60.0

# The risk of boxing a port in, by how many of its roads or places are still free.
_RISK_BY_ROADS = (70.0, 7.4, 4.1, 3.3, 0.3, 0.0)
_RISK_BY_PLACES = (150.0, 0.7, 0.0, 0.0, 0.0, 0.0)
_RISK_BY_DOUBLE_PLACES = (70.0, 40.0, 15.0, 0.0)


class Spacing(Enum):
    """The room to keep beyond the short ends of a double yet to come: needed, wanted, ideal."""

    CLOSE = (0, 0, 0)
    """Where play never goes on from those ends."""
    OPEN = (0, 2, 2)
    WIDE = (0, 3, 7)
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
        tuple(grown(way.square.lengthways(), 1) for way in port.ways),
        tuple(grown(port.spot.sideways(extra), 1) for extra in spacing.value),
    )


def tip(half: Square) -> Port:
    """The outer half of a tile: a line may go straight on from it, or turn."""
    front, right, left = half.ahead(), half.right().ahead(), half.left().ahead()
    return Port(
        front,
        (*short_end(half).ways, Way(right, _TURN), Way(left, _TURN + _LEFT)),
        (Way(front, 0), Way(right, _DOUBLE_ON_A_BEND), Way(left, _DOUBLE_ON_A_BEND)),
    )


def short_end(half: Square) -> Port:
    """A short end of a double: only its very end may be joined."""
    front = half.ahead()
    turns = Way(front.right(), _TURN + _OFFSET), Way(front.left(), _TURN + _OFFSET + _LEFT)
    return Port(front, (Way(front, 0), *turns), (Way(front, 0),))


def long_side(centre: Square, *, ends_free: bool = False) -> Port:
    """A long side of a double. A line may bend off a short end that is no port of its own."""
    front = centre.ahead()
    ways = [Way(front, 0)]
    if ends_free:
        ways += [Way(end.ahead(3), _OFF_THE_DOUBLES_END) for end in (centre.right(), centre.left())]
    return Port(front, tuple(ways), (Way(front, 0),))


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
            return square.sideways(), short_ends(square)
        case Shape.CROSS:
            return square.sideways(), (long_side(square), *short_ends(square))
