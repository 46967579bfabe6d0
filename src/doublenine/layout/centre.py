"""The first tile, and the ports that it opens."""

from doublenine.layout.geometry import Square
from doublenine.layout.ports import Port, Way, long_side, short_end, short_ends, tip
from doublenine.layout.shapes import Link, Placed

MOST_TOUCHING_ARMS = 4
_ARM_PITCH = 6
_EAST = Square(-1, -1, 1, 0)


def lengthways(first: int, second: int) -> tuple[Placed, list[Port]]:
    """A tile with an end at each half: `first` to the left."""
    leave = short_end if first == second else tip
    ports = [leave(_EAST.back().ahead(1)), leave(_EAST.ahead(1))]
    return Placed(-2, -1, 4, 2, first, second), ports


def sideways(number: int, arms: int) -> tuple[Placed, list[Port]]:
    """A double with arms: on its long sides, then its short ends, or else on spokes."""
    placed = Placed(-1, -2, 2, 4, number, number)
    if arms > MOST_TOUCHING_ARMS:
        starts = [(Way(square, 0),) for square in _ring(arms)]
        return placed, [Port(ways[0].square, ways, ways) for ways in starts]
    sides = [long_side(side, ends_free=arms <= 2) for side in (_EAST, _EAST.back())]
    return placed, [*sides, *short_ends(_EAST)][:arms]


def spoke(arms: int, arm: int) -> Link:
    return Link("spoke", ((0, 0), _ring(arms)[arm].rear_edge()))


def _ring(arms: int) -> list[Square]:
    """Where the arms of a big star start, dealt in turn to the four sides of a square."""
    headings = (_EAST, _EAST.back(), _EAST.left(), _EAST.right())
    counts = [len(range(side, arms, 4)) for side in range(4)]
    starts = []
    for arm in range(arms):
        place, side = divmod(arm, 4)
        across = max(counts[2:] if side < 2 else counts[:2])
        out = headings[side].ahead(_ARM_PITCH * (across - 1) // 2 + 4)
        along = _ARM_PITCH * (2 * place - counts[side] + 1) // 2
        starts.append(out.right().ahead(along).left())
    return starts
