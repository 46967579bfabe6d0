"""The ground that the tiles take up, and the choice of a place for the next.

Each tile goes where it costs least. Turning costs a little, and spreading the table more. Most
costly is to box an end in: every port should keep a road that leads clear off the table.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf, sqrt
from typing import NamedTuple

from doublenine.layout.connectors import route
from doublenine.layout.geometry import Rect, Square, grown, hits, overlap, union
from doublenine.layout.ports import Port, Room, Shape, Spacing, footprint, open_room
from doublenine.layout.shapes import Placed

PortKey = tuple[int, int]
"""A tile's number in the order of laying, and one of its ports."""

_WIDTH_BY_BRANCH = 2.4
_COST_OF_CROWDING = 16.0
# Nothing farther from an end than this can touch its next tile, or the one after.
_REACH = 16


class Join(NamedTuple):
    """One tile to lay."""

    joins: PortKey
    shape: Shape
    touching: int
    showing: int


class Frame(NamedTuple):
    """How far a table may spread, and what it costs to spread farther."""

    least_width: int
    """What even a few tiles may take up before a line turns."""
    width_by_root_of_tiles: float = 6.6
    cost_of_width: float = 5.5
    cost_of_height: float = 3.6


class Opening(NamedTuple):
    """A port that no tile has joined yet."""

    port: Port
    room: Room


@dataclass(frozen=True, slots=True)
class Ground:
    tiles: tuple[Placed, ...]
    taken: tuple[Rect, ...]
    """Every tile, and every stretch of a connector."""
    openings: Mapping[PortKey, Opening]
    bounds: Rect
    spacing: Spacing
    frame: Frame

    @classmethod
    def around(
        cls, first: Placed, ports: Sequence[Port], spacing: Spacing, frame: Frame
    ) -> "Ground":
        rect = _rect(first)
        openings = {
            (0, slot): Opening(port, open_room(port, spacing)) for slot, port in enumerate(ports)
        }
        return cls((first,), (rect,), openings, rect, spacing, frame)

    def lay(self, step: Join) -> "Ground":
        """The ground with one more tile on it."""
        return _Search(self, step).best()


class _Search:
    """Weighs the places for one tile."""

    def __init__(self, ground: Ground, step: Join) -> None:
        self.ground = ground
        self.step = step
        self.others = dict(ground.openings)
        self.port = self.others.pop(step.joins).port
        self.parent = _rect(ground.tiles[step.joins[0]])
        reach = grown(self.port.spot.rect(), _REACH)
        self.near = [rect for rect in ground.taken if overlap(rect, reach)]
        self.spots = [opening.port.spot.rect() for opening in self.others.values()]
        self.allowed_width = _WIDTH_BY_BRANCH * (len(self.others) - 1) + max(
            ground.frame.least_width, ground.frame.width_by_root_of_tiles * sqrt(len(ground.tiles))
        )

    def best(self) -> Ground:
        ways = self.port.ways if self.step.shape is Shape.PLAIN else self.port.double_ways
        least, chosen = inf, None
        for cost, square in sorted((cost + self._spread(square), square) for square, cost in ways):
            if cost >= least:
                break
            if not self._is_free(square, self.near):
                continue
            rect, ports = footprint(self.step.shape, square)
            openings, risk = self._openings([rect], ports, self.near)
            cost += risk + self._crowding(rect)
            if cost < least:
                least, chosen = cost, (square, openings)
        if chosen is None:
            return self._by_connector()
        return self._with(*chosen)

    def _spread(self, square: Square) -> float:
        """The cost of making the table bigger."""
        left, top, right, bottom = footprint(self.step.shape, square)[0]
        was_left, _, was_right, _ = self.ground.bounds
        width = max(right, was_right) - min(left, was_left)
        wider = max(0, width - max(self.allowed_width, was_right - was_left))
        # Height counts from the middle row, so that the two ends of a line part ways.
        higher = max(0, max(-top, bottom) - max(-self.parent[1], self.parent[3]))
        # The farther a line overshoots, the more it costs, so that it turns in the end.
        overshoot = max(0, was_right - was_left - self.allowed_width)
        frame = self.ground.frame
        return wider * (frame.cost_of_width + overshoot / 2) + higher * frame.cost_of_height

    def _is_free(self, square: Square, near: Sequence[Rect]) -> bool:
        """Whether the tile touches only its parent, and leaves every end its spot."""
        rect, ports = footprint(self.step.shape, square)
        if hits(grown(rect, 1), (other for other in near if other != self.parent)):
            return False
        if hits(rect, self.spots):
            return False
        spots = (port.spot.rect() for port in ports)
        return not any(hits(spot, near) or hits(spot, self.spots) for spot in spots)

    def _crowding(self, rect: Rect) -> float:
        close, family = grown(rect, 2), grown(self.parent, 1)
        strangers = (other for other in self.near if not overlap(other, family))
        return _COST_OF_CROWDING if hits(close, strangers) else 0

    def _openings(
        self, added: Sequence[Rect], ports: Sequence[Port], near: Sequence[Rect]
    ) -> tuple[dict[PortKey, Opening], float]:
        """The openings once the tile is down, and how much their risk has grown."""
        openings, risk = dict(self.others), 0.0
        for key, (port, room) in self.others.items():
            if any(hits(rect, room.roads + room.places + room.double_places) for rect in added):
                openings[key] = Opening(port, left := room.less(added))
                risk += left.risk - room.risk
        for slot, port in enumerate(ports):
            room = open_room(port, self.ground.spacing).less(self.ground.taken, near)
            openings[len(self.ground.tiles), slot] = Opening(port, room)
            risk += room.risk
        return openings, risk

    def _by_connector(self) -> Ground:
        taken = self.ground.taken

        def has_room(square: Square) -> bool:
            rect, ports = footprint(self.step.shape, square)
            return (
                not hits(grown(rect, 2), taken)
                and self._is_free(square, taken)
                and all(open_room(port, self.ground.spacing).less(taken).roads for port in ports)
            )

        points, square = route(self.port.spot, [*taken, *self.spots], has_room)
        rect, ports = footprint(self.step.shape, square)
        openings, _ = self._openings([rect, *_stretches(points)], ports, taken)
        return self._with(square, openings, points)

    def _with(
        self,
        square: Square,
        openings: Mapping[PortKey, Opening],
        connector: tuple[tuple[int, int], ...] = (),
    ) -> Ground:
        left, top, right, bottom = rect = footprint(self.step.shape, square)[0]
        halves = self.step.touching, self.step.showing
        first, second = halves if square.dx + square.dy > 0 else halves[::-1]
        placed = Placed(left, top, right - left, bottom - top, first, second, connector=connector)
        return Ground(
            (*self.ground.tiles, placed),
            (*self.ground.taken, rect, *_stretches(connector)),
            openings,
            union(self.ground.bounds, rect),
            self.ground.spacing,
            self.ground.frame,
        )


def _rect(tile: Placed) -> Rect:
    return tile.x, tile.y, tile.x + tile.width, tile.y + tile.height


def _stretches(points: Sequence[tuple[int, int]]) -> list[Rect]:
    return [union((*a, *a), (*b, *b)) for a, b in pairwise(points)]
