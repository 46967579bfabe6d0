"""From the rules' table, which says how tiles join, to a layout, which says where they lie."""

from collections.abc import Iterable
from functools import reduce
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache
from cachetools.keys import hashkey

from doublenine.layout import centre
from doublenine.layout.geometry import Rect, union
from doublenine.layout.ground import Frame, Ground, Join, PortKey
from doublenine.layout.ports import Shape, Spacing
from doublenine.layout.shapes import HALF, Box, Layout, Link, Spot
from doublenine.layout.trains import in_lanes
from doublenine.rules.errors import require
from doublenine.rules.policies.ends import DOUBLES
from doublenine.rules.position import Position
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules
from doublenine.rules.table import End, Laid, Table
from doublenine.rules.view import View

# Enough for the latest position of every table on a busy server.
_REMEMBERED = 4096
_TILES_IN_A_SHORT_ROUND = 28
# A phone's felt is nearly square, so lines turn early. A terminal has columns to spare, not rows.
_COMPACT = Frame(least_width=16)
_WIDE = Frame(least_width=30, cost_of_height=5.0)
# A single line has no branches to keep apart, so it is packed more tightly.
_TIGHT = Frame(least_width=16, width_by_root_of_tiles=5.5, cost_of_width=8.0, cost_of_height=7.0)
_EMPTY = Layout((), (), (), (), Box(-2, -1, 4, 2))


class _Style(NamedTuple):
    sideways: bool
    spacing: Spacing
    frame: Frame


_remembered: LRUCache[object, Ground] = LRUCache(_REMEMBERED)
_remembering = Lock()


def lay_out(position: Round | View, *, wide: bool = False) -> Layout:
    """Lay out the table. After one more tile, only that tile's place is worked out.

    With `wide`, the first lines run farther before they turn, to suit a low, wide space.
    """
    require("position", position, Round, View, Position)
    table = position.table
    if not table.tiles:
        return _EMPTY
    if any(end.train is not None for end in table.tiles[0].opens):
        return in_lanes(table)
    return _on_open_ground(table, position.rules, wide)


def _on_open_ground(table: Table, rules: Rules, wide: bool) -> Layout:
    spacing = _spacing(rules)
    frame = _WIDE if wide else _TIGHT if spacing is Spacing.CLOSE else _COMPACT
    ground = _ground(table.tiles, _Style(rules.policies.sideways, spacing, frame))
    spots = []
    for end in table.ends:
        x, y, dx, dy = ground.openings[_port(table.tiles, end)].port.spot
        spots.append(Spot(x, y, end.number, dx, dy))
    links = [Link("connector", tile.connector) for tile in ground.tiles if tile.connector]
    box = _box(ground.bounds, spots, links)
    return Layout(ground.tiles, tuple(spots), (*_spokes(table), *links), (), box)


def _spacing(rules: Rules) -> Spacing:
    doubles = rules.policies.doubles or DOUBLES[rules.doubles]
    if doubles.joined == ("side",):
        return Spacing.CLOSE
    in_play = rules.players * rules.hand_size if rules.stuck == "pass" else len(rules.tiles)
    return Spacing.OPEN if in_play <= _TILES_IN_A_SHORT_ROUND else Spacing.WIDE


def _ground(tiles: tuple[Laid, ...], style: _Style) -> Ground:
    """Go on from the longest beginning of these tiles that is remembered, and take its place.

    So a table holds one place in the memory however long it grows, and laying one out afresh
    does not push out many others, which would then have to be laid out afresh in their turn.
    """
    with _remembering:
        for count in range(len(tiles), 0, -1):
            if ground := _remembered.pop(hashkey(tiles[:count], style), None):
                break
    ground = ground or _first(tiles[0], style)
    for laid in tiles[len(ground.tiles) :]:
        assert laid.end is not None
        shape, touching = _shape(laid, style), laid.tile.other(laid.shows)
        ground = ground.lay(Join(_port(tiles, laid.end), shape, touching, laid.shows))
    with _remembering:
        _remembered[hashkey(tiles, style)] = ground
    return ground


def _first(laid: Laid, style: _Style) -> Ground:
    if _shape(laid, style) is Shape.PLAIN:
        placed, ports = centre.lengthways(laid.tile.other(laid.shows), laid.shows)
    else:
        tips = 2 if laid.opens[0].kind == "spin" else 0
        placed, ports = centre.sideways(laid.shows, len(laid.opens) + tips)
    return Ground.around(placed, ports, style.spacing, style.frame)


def _shape(laid: Laid, style: _Style) -> Shape:
    if not (style.sideways and laid.tile.is_double):
        return Shape.PLAIN
    if len(laid.opens) > 2 or laid.opens[0].kind == "spin":
        return Shape.CROSS
    return Shape.FORK if len(laid.opens) == 2 else Shape.THROUGH


def _port(tiles: tuple[Laid, ...], end: End) -> PortKey:
    owner = next(index for index in reversed(range(len(tiles))) if tiles[index].tile is end.tile)
    return owner, end.arm - 1


def _spokes(table: Table) -> list[Link]:
    """One for each arm of a big star, but for places that closed while empty."""
    hub = table.tiles[0]
    if len(hub.opens) <= centre.MOST_TOUCHING_ARMS:
        return []
    closed = {end.arm for end in table.places if end.tile is hub.tile and end.kind == "closed"}
    return [centre.spoke(len(hub.opens), e.arm - 1) for e in hub.opens if e.arm not in closed]


def _box(tiles: Rect, spots: Iterable[Spot], connectors: Iterable[Link]) -> Box:
    rects = [(spot.x, spot.y, spot.x + HALF, spot.y + HALF) for spot in spots]
    rects += [(x, y, x, y) for connector in connectors for x, y in connector.points]
    left, top, right, bottom = reduce(union, rects, tiles)
    return Box(left, top, right - left, bottom - top)
