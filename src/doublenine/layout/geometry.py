"""Rectangles, and the ways in which a tile can leave an end."""

from collections.abc import Iterable
from typing import NamedTuple

from doublenine.layout.shapes import HALF

Rect = tuple[int, int, int, int]
"""Left, top, right and bottom."""

_HORIZON = 10_000
# Wide enough for a sideways double to pass another without touching it.
_ROAD_MARGIN = 3


class Square(NamedTuple):
    """Half a tile's worth of table, and a heading."""

    x: int
    y: int
    dx: int
    dy: int

    def ahead(self, units: int = HALF) -> "Square":
        x, y, dx, dy = self
        return Square(x + dx * units, y + dy * units, dx, dy)

    def right(self) -> "Square":
        return Square(self.x, self.y, -self.dy, self.dx)

    def left(self) -> "Square":
        return Square(self.x, self.y, self.dy, -self.dx)

    def back(self) -> "Square":
        return Square(self.x, self.y, -self.dx, -self.dy)

    def rect(self) -> Rect:
        return self.x, self.y, self.x + HALF, self.y + HALF

    def lengthways(self) -> Rect:
        """A tile that starts on this square and runs along the heading."""
        x, y, dx, dy = self
        x, y = (x - HALF if dx < 0 else x), (y - HALF if dy < 0 else y)
        return (x, y, x + 2 * HALF, y + HALF) if dx else (x, y, x + HALF, y + 2 * HALF)

    def sideways(self, extra: int = 0) -> Rect:
        """A tile that is centred on this square and lies across the heading."""
        x, y, dx, _ = self
        across, down = (0, 1 + extra) if dx else (1 + extra, 0)
        return x - across, y - down, x + HALF + across, y + HALF + down

    def road(self) -> Rect:
        """All the room that a line would need to run from here, straight on, for ever."""
        x, y, dx, dy = self
        if dx:
            left, right = (x, _HORIZON) if dx > 0 else (-_HORIZON, x + HALF)
            return left, y - _ROAD_MARGIN, right, y + HALF + _ROAD_MARGIN
        top, bottom = (y, _HORIZON) if dy > 0 else (-_HORIZON, y + HALF)
        return x - _ROAD_MARGIN, top, x + HALF + _ROAD_MARGIN, bottom

    def rear_edge(self) -> tuple[int, int]:
        """The middle of the edge that faces away from the heading."""
        return self.x + 1 - self.dx, self.y + 1 - self.dy


def overlap(a: Rect, b: Rect) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def hits(rect: Rect, others: Iterable[Rect]) -> bool:
    left, top, right, bottom = rect
    for x0, y0, x1, y1 in others:  # noqa: SIM110 (the hot loop: twice as quick as any())
        if left < x1 and x0 < right and top < y1 and y0 < bottom:
            return True
    return False


def grown(rect: Rect, margin: int) -> Rect:
    return rect[0] - margin, rect[1] - margin, rect[2] + margin, rect[3] + margin


def union(a: Rect, b: Rect) -> Rect:
    return min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])
