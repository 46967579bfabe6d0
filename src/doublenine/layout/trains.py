"""Trains: a straight row each, joined to the centre double by spokes.

Rows keep nine trains apart and in a fixed order, and a small screen can show just the last few
tiles of each.
"""

from functools import lru_cache

from doublenine.layout.shapes import HALF, Box, Lane, Layout, Link, Placed, Spot
from doublenine.rules.table import Table

_LANE_HEIGHT = 4
# The spokes are long enough to carry the owner's name and marker.
_TRUNK = -8
_STATION = -11


def in_lanes(table: Table) -> Layout:
    station, *carriages = table.tiles
    trains = [end.train for end in station.opens]
    height = _LANE_HEIGHT * len(trains)
    middle = height // 2
    tiles = [Placed(_STATION, middle - HALF, HALF, 2 * HALF, station.shows, station.shows)]
    lengths = [0] * len(trains)
    for laid in carriages:
        lane = trains.index(laid.opens[0].train)
        tiles.append(_carriage(lane, lengths[lane], laid.tile.other(laid.shows), laid.shows))
        lengths[lane] += tiles[-1].width
    spots = []
    for end in table.ends:
        lane = trains.index(end.train)
        spots.append(Spot(lengths[lane], _LANE_HEIGHT * lane + 1, end.number, 1, 0, lane))
    lanes = tuple(
        Lane(train if isinstance(train, int) else None, 0, _LANE_HEIGHT * lane, length + HALF)
        for lane, (train, length) in enumerate(zip(trains, lengths, strict=True))
    )
    box = Box(_STATION, 0, max(lengths) + HALF - _STATION, height)
    spokes = tuple(_spoke(middle, lane.y + HALF) for lane in lanes)
    return Layout(tuple(tiles), tuple(spots), spokes, lanes, box)


@lru_cache(maxsize=1 << 14)
def _carriage(lane: int, x: int, touching: int, showing: int) -> Placed:
    top = _LANE_HEIGHT * lane
    if touching == showing:
        return Placed(x, top, HALF, 2 * HALF, touching, showing, lane)
    return Placed(x, top + 1, 2 * HALF, HALF, touching, showing, lane)


def _spoke(start: int, end: int) -> Link:
    return Link("spoke", ((_STATION + HALF, start), (_TRUNK, start), (_TRUNK, end), (0, end)))
