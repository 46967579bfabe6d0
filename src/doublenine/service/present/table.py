"""The table as a client draws it: the library's layout, with names for the ends."""

from collections.abc import Sequence
from functools import lru_cache

from doublenine import Round, Tile, View
from doublenine.layout import Placed, lay_out
from doublenine.rules.move import MEXICAN
from doublenine.rules.table import End
from doublenine.service.present.words import phrase
from doublenine.service.protocol.table import (
    Table,
    TableBox,
    TableEnd,
    TableLane,
    TableLink,
    TableTile,
)


def table_of(position: View | Round, names: Sequence[str], lang: str) -> Table:
    table = position.table
    layout = lay_out(position)
    box = layout.box
    return Table(
        tiles=[
            _tile(laid.tile, laid.seat, at)
            for laid, at in zip(table.tiles, layout.tiles, strict=True)
        ],
        ends=[
            TableEnd(
                id=end_id(end),
                number=end.number,
                x=spot.x,
                y=spot.y,
                dx=spot.dx,
                dy=spot.dy,
                lane=spot.lane,
                tile=str(end.tile),
                open=end in table.open,
                urgent=end.kind in ("place", "cover"),
                label=end_label(end, names, lang),
            )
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


# A tile never moves, so it is the same in every later state of its round.
@lru_cache(maxsize=1 << 14)
def _tile(tile: Tile, seat: int | None, at: Placed) -> TableTile:
    return TableTile(
        tile=str(tile),
        seat=seat,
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
