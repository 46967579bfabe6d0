"""The table as text, at the largest size that fits."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from doublenine.layout import Layout, Link, lay_out
from doublenine.pictures import wording
from doublenine.pictures.arms import draw_arms
from doublenine.pictures.drawing import Drawing, clip
from doublenine.pictures.glyphs import LARGE, SMALL, TINY, TINY_WIDE, Pen, Size
from doublenine.rules.view import View


def text(
    view: View,
    *,
    width: int = 80,
    height: int | None = None,
    ascii: bool = False,
    names: Sequence[str] | None = None,
    numerals: bool = False,
) -> str:
    """`draw_table`, as a plain string."""
    return str(
        draw_table(view, width=width, height=height, ascii=ascii, names=names, numerals=numerals)
    )


def draw_table(
    view: View,
    *,
    width: int = 80,
    height: int | None = None,
    ascii: bool = False,
    names: Sequence[str] | None = None,
    numerals: bool = False,
) -> Drawing:
    """The table within `width` columns and `height` rows, with every end on show.

    The newest tile has a heavy border, and each end's number stands beside it in round
    brackets. A table too big even for numerals is drawn as a row for each end, as trains are.
    """
    layout = lay_out(view, wide=True)
    if not layout.tiles:
        return Drawing((((clip(wording.description(view), width), "dim"),),))
    two_digits = view.rules.set > 9
    if not layout.lanes:
        for size in (LARGE, SMALL, TINY_WIDE if two_digits else TINY):
            if _may_fit(layout, size, width, height):
                pen = Pen(size, ascii=ascii, numerals=numerals or two_digits)
                if (drawing := _as_laid(view, layout, pen)).fits(width, height):
                    return drawing
    return draw_arms(view, layout, width, height, ascii, names, numerals or two_digits)


def _may_fit(layout: Layout, size: Size, width: int, height: int | None) -> bool:
    """A quick test that leaves out the spots, whose labels take less room than they do."""
    across, down = size.cell(layout.box.width - 4, layout.box.height - 4)
    return across <= width and (height is None or down <= height)


def _as_laid(view: View, layout: Layout, pen: Pen) -> Drawing:
    for link in layout.links:
        for column, row in _cells(link, pen.size):
            pen.canvas.write(column, row, "." if pen.ascii else "·", "link")
    for tile in layout.tiles[:-1]:
        pen.tile(tile)
    pen.tile(layout.tiles[-1], "newest", heavy=True)
    for end, spot in zip(view.table.ends, layout.spots, strict=True):
        pen.spot(spot, is_open=end in view.table.open)
    return pen.canvas.drawing()


def _cells(link: Link, size: Size) -> Iterator[tuple[int, int]]:
    for start, stop in pairwise(link.points):
        (x0, y0), (x1, y1) = size.cell(*start), size.cell(*stop)
        steps = max(abs(x1 - x0) // 2, abs(y1 - y0), 1)
        for step in range(steps + 1):
            yield round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps)
