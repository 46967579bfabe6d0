"""The way out for an end that is boxed in."""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush

from doublenine.layout.geometry import Rect, Square

Point = tuple[int, int]

_COST_OF_A_TURN = 3
_COST_OF_GRAZING = 3
# A connector passes under a tile only where there is no gap at all.
_COST_OF_CROSSING = 40


def route(
    start: Square, taken: Sequence[Rect], has_room: Callable[[Square], bool]
) -> tuple[tuple[Point, ...], Square]:
    """The corners of the cheapest line from the end at `start` to a square that has room."""
    tolls = _tolls(taken)
    origin = start.rear_edge()
    # Each state is the square that a tile would take if the line stopped there.
    queue: list[tuple[int, Square, tuple[Point, ...]]] = [(0, start.ahead(1), (origin,))]
    seen = set()
    while True:
        cost, square, corners = heappop(queue)
        if square in seen:
            continue
        seen.add(square)
        x, y = here = square.rear_edge()
        if here not in tolls and has_room(square):
            return (*corners, here), square
        for _, _, dx, dy in (square, square.right(), square.left()):
            turns = (dx, dy) != (square.dx, square.dy)
            onward = Square(x - 1 + 2 * dx, y - 1 + 2 * dy, dx, dy)
            toll = 1 + turns * _COST_OF_A_TURN + tolls.get((x + dx, y + dy), 0)
            heappush(queue, (cost + toll, onward, (*corners, here) if turns else corners))


def _tolls(taken: Sequence[Rect]) -> dict[Point, int]:
    tolls: dict[Point, int] = {}
    for left, top, right, bottom in taken:
        for x in range(left, right + 1):
            for y in range(top, bottom + 1):
                inside = left < x < right and top < y < bottom
                toll = _COST_OF_CROSSING if inside else _COST_OF_GRAZING
                tolls[x, y] = tolls.get((x, y), 0) + toll
    return tolls
