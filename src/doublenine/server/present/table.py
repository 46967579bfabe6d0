"""The table as a client draws it: the library's layout, with names for the ends."""

from collections.abc import Sequence

from doublenine import Round, View
from doublenine.layout import lay_out
from doublenine.messages import Message
from doublenine.rules.move import MEXICAN
from doublenine.rules.table import End
from doublenine.server.protocol.table import (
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
            TableTile(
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
                label=end_label(end, names).render(lang),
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


def end_id(end: End) -> str:
    return f"{end.tile}#{end.arm}"


def end_label(end: End, names: Sequence[str]) -> Message:
    if end.train is None:
        return Message("server.end.of_tile", number=end.number, tile=end.tile)
    if end.train == MEXICAN:
        return Message("server.end.mexican", number=end.number)
    return Message("server.end.train", number=end.number, owner=names[int(end.train)])


def ends_sentence(view: View, names: Sequence[str]) -> Message:
    """The open ends, and whatever else about them a player who cannot see the table needs."""
    table = view.table
    if not table.open:
        return Message("server.ends.none" if table.tiles else "server.ends.empty")
    first = table.open[0]
    if first.kind in ("place", "cover"):
        sentence = Message("server.ends.urgent", count=len(table.open), tile=first.tile)
    elif first.train is None:
        sentence = Message("server.ends.numbers", numbers=view.ends)
    else:
        trains = tuple(
            Message("server.end.marked", end=end_label(end, names))
            if end.train in table.marked
            else end_label(end, names)
            for end in table.open
        )
        sentence = Message("server.ends.numbers", numbers=trains)
    if table.count is not None:
        return Message("server.ends.counted", ends=sentence, total=table.count)
    return sentence
