"""The table as a client draws it: the library's layout, with names for the ends."""

from collections.abc import Sequence
from functools import lru_cache

from doublenine import Round, View
from doublenine.layout import Placed, lay_out
from doublenine.layout.shapes import Spot
from doublenine.rules.move import MEXICAN
from doublenine.rules.table import End, Laid
from doublenine.service.present.words import phrase
from doublenine.service.protocol.table import (
    Table,
    TableBox,
    TableEnd,
    TableLane,
    TableLink,
    TableTile,
)


def table_of(
    position: View | Round, names: Sequence[str], lang: str, known: Sequence[TableTile] = ()
) -> Table:
    """A tile never moves, so those `known` from earlier in the round are not worked out again."""
    table = position.table
    layout = lay_out(position)
    box, count = layout.box, len(known)
    return Table(
        tiles=[*known, *map(_tile, table.tiles[count:], layout.tiles[count:])],
        ends=[
            _end(end, spot, end in table.open, end_label(end, names, lang))
            for end, spot in zip(table.ends, layout.spots, strict=True)
        ],
        links=[TableLink(kind=link.kind, points=list(link.points)) for link in layout.links],
        lanes=[
            TableLane(
                train=lane.train,
                marked=lane.train in table.marked,
                x=lane.x,
                y=lane.y,
                length=lane.length,
            )
            for lane in layout.lanes
        ],
        box=TableBox(x=box.x, y=box.y, width=box.width, height=box.height),
        count=table.count,
    )


@lru_cache(maxsize=1 << 12)
def _end(end: End, spot: Spot, is_open: bool, label: str) -> TableEnd:
    return TableEnd(
        id=end_id(end),
        number=end.number,
        x=spot.x,
        y=spot.y,
        dx=spot.dx,
        dy=spot.dy,
        lane=spot.lane,
        tile=str(end.tile),
        open=is_open,
        urgent=end.kind in ("place", "cover"),
        label=label,
    )


def _tile(laid: Laid, at: Placed) -> TableTile:
    return TableTile(
        tile=str(laid.tile),
        seat=laid.seat,
        x=at.x,
        y=at.y,
        width=at.width,
        height=at.height,
        first=at.first,
        second=at.second,
        lane=at.lane,
    )


def end_id(end: End) -> str:
    return f"{end.tile}#{end.arm}"


def end_label(end: End, names: Sequence[str], lang: str) -> str:
    if end.train is None:
        return phrase("server.end.of_tile", lang, number=end.number, tile=end.tile)
    if end.train == MEXICAN:
        return phrase("server.end.mexican", lang, number=end.number)
    owner = names[int(end.train)]
    # A position has no names, and calls the seat whose hand is known "You".
    if owner == phrase("study.you", lang):
        return phrase("server.end.own_train", lang, number=end.number)
    return phrase("server.end.train", lang, number=end.number, owner=owner)


def ends_sentence(view: View, names: Sequence[str], lang: str) -> str:
    """The open ends, and whatever else about them a player who cannot see the table needs."""
    table = view.table
    if not table.open:
        return phrase("server.ends.none" if table.tiles else "server.ends.empty", lang)
    first = table.open[0]
    if first.kind in ("place", "cover"):
        sentence = phrase("server.ends.urgent", lang, count=len(table.open), tile=first.tile)
    elif first.train is None:
        sentence = phrase("server.ends.numbers", lang, numbers=view.ends)
    else:
        trains = tuple(
            phrase("server.end.marked", lang, end=end_label(end, names, lang))
            if end.train in table.marked
            else end_label(end, names, lang)
            for end in table.open
        )
        sentence = phrase("server.ends.numbers", lang, numbers=trains)
    if table.count is not None:
        return phrase("server.ends.counted", lang, ends=sentence, total=table.count)
    return sentence
