"""A table, a hand and the whole set as SVG."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from numbers import Integral

from doublenine.layout import Layout, Placed, lay_out
from doublenine.messages import render
from doublenine.pictures import svg_parts as parts
from doublenine.pictures import wording
from doublenine.pictures.drawing import clip
from doublenine.rules.deal import read_tiles
from doublenine.rules.errors import require
from doublenine.rules.tile import Tile, full_set
from doublenine.rules.view import View

_MARGIN = 1
_LEAST_WIDTH = 14
_HAND_PITCH = 2.3
_HAND_ROW = 5
_LONGEST_NAME = 10


def svg(
    view: View, *, names: Sequence[str] | None = None, language: str = "en", paper: bool = False
) -> str:
    """The table, with the view's hand below it: on felt, or to save ink on `paper`."""
    require("view", view, View)
    layout = lay_out(view, wide=True)
    hand_width = ceil(min(len(view.hand), 10) * _HAND_PITCH)
    width = max(layout.box.width, hand_width, _LEAST_WIDTH)
    left = layout.box.x - (width - layout.box.width) / 2
    across = int(width / _HAND_PITCH)
    rows = [view.hand[start : start + across] for start in range(0, len(view.hand), across)]
    bottom = layout.box.y + layout.box.height + _MARGIN
    drawn = [*_table(view, layout), *_train_labels(view, layout, names, language)]
    for index, row in enumerate(rows):
        drawn += _row(row, left + (width - _row_width(row)) / 2, bottom + 1 + index * _HAND_ROW)
    height = layout.box.height + 2 * _MARGIN + len(rows) * _HAND_ROW + bool(rows)
    frame = (left - _MARGIN, layout.box.y - _MARGIN, width + 2 * _MARGIN, height)
    return parts.document(
        frame, drawn, wording.description(view, language), parts.PAPER if paper else parts.FELT
    )


def hand_svg(tiles: Iterable[Tile]) -> str:
    """Tiles standing side by side, on no background."""
    hand = tuple(read_tiles(tiles, 9))
    frame = (0, 0, _row_width(hand), 4.1)
    return parts.document(frame, _row(hand, 0, 0), " ".join(map(str, hand)), parts.NO_CLOTH)


def set_svg(top: int = 9, *, language: str = "en", paper: bool = False) -> str:
    """Every tile of the set, a row for each highest number."""
    require("top", top, Integral)
    tiles = full_set(top)
    across, down = 4.4, 2.4
    drawn = (
        parts.moved(parts.tile(Placed(0, 0, 4, 2, *tile)), tile.low * across, tile.high * down)
        for tile in tiles
    )
    frame = (-_MARGIN, -_MARGIN, top * across + 4 + 2 * _MARGIN, top * down + 2 + 2 * _MARGIN)
    description = render("pictures.set", language, count=len(tiles), top=top)
    return parts.document(frame, drawn, description, parts.PAPER if paper else parts.FELT)


def _table(view: View, layout: Layout) -> Iterator[str]:
    yield from map(parts.link, layout.links)
    for laid, placed in zip(view.table.tiles, layout.tiles, strict=True):
        yield parts.tile(placed, newest=placed is layout.tiles[-1] and laid.seat is not None)
    for end, spot in zip(view.table.ends, layout.spots, strict=True):
        yield parts.spot(spot, is_open=end in view.table.open)


def _train_labels(
    view: View, layout: Layout, names: Sequence[str] | None, language: str
) -> Iterator[str]:
    for lane in layout.lanes:
        name = clip(wording.owner(lane, names, language), _LONGEST_NAME)
        yield parts.label(lane.x - 7.5, lane.y + 1.2, name)
        if lane.train in view.table.marked:
            yield parts.marker(lane.x - 1, lane.y + 2)


def _row(tiles: Sequence[Tile], left: float, top: float) -> list[str]:
    return [
        parts.moved(parts.tile(Placed(0, 0, 2, 4, *tile)), left + index * _HAND_PITCH, top)
        for index, tile in enumerate(tiles)
    ]


def _row_width(tiles: Sequence[Tile]) -> float:
    return max(0, (len(tiles) - 1) * _HAND_PITCH + 2)
