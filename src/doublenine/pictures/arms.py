"""The table as a row for each end, showing the last tiles that lead to it.

This is how trains are drawn, and any table that is too big for the screen.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from doublenine.layout import Layout, Placed, Spot
from doublenine.messages import render
from doublenine.pictures import wording
from doublenine.pictures.drawing import Drawing, Run, clip, columns, flow, side_by_side, stack
from doublenine.pictures.glyphs import SMALL, Pen, bracketed, end_label
from doublenine.rules.table import End, Laid, Table
from doublenine.rules.view import View

_LONGEST_NAME = 10
_NARROWEST_ARM = 15


class _Arm(NamedTuple):
    label: tuple[Run, ...]
    halves: list[tuple[int, int]]
    """Its tiles, each turned towards the end."""
    newest: bool
    """Whether the last of them is the table's newest."""
    number: int
    is_open: bool


def draw_arms(
    view: View,
    layout: Layout,
    width: int,
    height: int | None,
    ascii: bool,
    names: Sequence[str] | None,
    numerals: bool,
) -> Drawing:
    table = view.table
    if layout.lanes:
        arms = _trains(table, layout, names, ascii)
        heading = [_station(table, ascii)]
    else:
        arms, heading = [_arm(table, end, ()) for end in table.ends or table.places], []
    for drawing in _choices(arms, width, height, ascii, numerals):
        for whole in (stack([*heading, drawing]), drawing):
            if whole.fits(width, height):
                return whole
    return flow(([end_label(arm.number, arm.is_open)] for arm in arms), width)


def _choices(
    arms: Sequence[_Arm], width: int, height: int | None, ascii: bool, numerals: bool
) -> Iterator[Drawing]:
    """Ways to draw the arms, the roomiest first."""
    if height is None or 3 * len(arms) <= height:
        yield stack(_boxed(arm, width, Pen(SMALL, ascii=ascii, numerals=numerals)) for arm in arms)
    for count in range(1, width // _NARROWEST_ARM + 1):
        pitch, deep = (width + 2) // count, -(-len(arms) // count)
        rows = [_one_line(arm, pitch - 2, ascii) for arm in arms]
        blocks = [stack(rows[start : start + deep]) for start in range(0, len(rows), deep)]
        if all(row.width <= pitch - 2 for row in rows):
            yield side_by_side(blocks, pitch)


def _arm(table: Table, end: End, label: tuple[Run, ...]) -> _Arm:
    by_tile = {laid.tile: laid for laid in table.tiles}
    halves: list[tuple[int, int]] = []
    laid: Laid | None = by_tile[end.tile]
    outer = end
    while laid is not None and laid.seat is not None:
        halves.insert(0, (laid.tile.other(outer.number), outer.number))
        outer, laid = laid.end or outer, laid.end and by_tile[laid.end.tile]
    newest = bool(halves) and end.tile is table.tiles[-1].tile
    return _Arm(label, halves, newest, end.number, end in table.open)


def _trains(table: Table, layout: Layout, names: Sequence[str] | None, ascii: bool) -> list[_Arm]:
    owners = [clip(wording.owner(ln, names), _LONGEST_NAME, ascii=ascii) for ln in layout.lanes]
    widest = max(map(columns, owners))
    ends = {spot.lane: end for end, spot in zip(table.ends, layout.spots, strict=True)}
    arms = []
    for index, (lane, owner) in enumerate(zip(layout.lanes, owners, strict=True)):
        marker = _marker(ascii) if lane.train in table.marked else (" ", "")
        label = ((owner + " " * (widest + 1 - columns(owner)), "label"), marker, (" ", ""))
        arms.append(_arm(table, ends[index], label))
    return arms


def _station(table: Table, ascii: bool) -> Drawing:
    number = table.tiles[0].shows
    runs = [(render("pictures.centre") + " ", "label"), *bracketed(number, number, "tile")]
    if table.marked:
        runs += [("   ", ""), _marker(ascii), (" " + render("pictures.marked"), "dim")]
    return Drawing((tuple(runs),))


def _marker(ascii: bool) -> Run:
    return "*" if ascii else "●", "marker"


def _ellipsis(ascii: bool) -> Run:
    return ".." if ascii else "…", "dim"


def _one_line(arm: _Arm, width: int, ascii: bool) -> Drawing:
    tiles = [bracketed(*halves, "tile") for halves in arm.halves]
    if arm.newest:
        tiles[-1] = bracketed(*arm.halves[-1], "newest", "#|#" if ascii else "┃│┃")
    end = [*([(" ", "")] if tiles else []), end_label(arm.number, arm.is_open)]
    for hidden in range(max(len(tiles), 1)):
        shown = [run for tile in tiles[hidden:] for run in tile]
        cut = [_ellipsis(ascii)] if hidden else []
        row = Drawing(((*arm.label, *cut, *shown, *end),))
        if row.width <= width:
            break
    return row


def _boxed(arm: _Arm, width: int, pen: Pen) -> Drawing:
    start = 0
    for text, role in arm.label:
        pen.canvas.label(start, 1, text, role)
        start += columns(text)
    room = max(1, (width - start - len("..|(18)")) // (2 * SMALL.columns))
    shown = arm.halves[-room:]
    # Drawn in layout units, so the first tile starts on the next whole one.
    x = -(-(start + 2 * (shown != arm.halves)) // 2)
    if shown != arm.halves:
        pen.canvas.write(start, 1, *_ellipsis(pen.ascii))
    for index, halves in enumerate(shown):
        newest = arm.newest and index == len(shown) - 1
        pen.tile(
            Placed(x + 4 * index, 0, 4, 2, *halves), "newest" if newest else "tile", heavy=newest
        )
    pen.spot(Spot(x + 4 * len(shown), 0, arm.number, 1, 0), is_open=arm.is_open)
    return pen.canvas.drawing()
