"""The tiles on the table and where they lie, as `doublenine.layout` places them.

Half a tile is 2 by 2 units. x grows to the right and y downwards.
"""

from doublenine.service.protocol.base import Sent


class TableTile(Sent):
    tile: str
    """High half first, as in "9-4". Tiles are written so everywhere but in moves."""
    seat: int | None
    """Who laid it; null for a centre double."""
    x: int
    """Of the top left corner."""
    y: int
    width: int
    height: int
    first: int
    """The number on the left or top half."""
    second: int
    lane: int | None


class TableEnd(Sent):
    id: str
    """The same for as long as the end is there."""
    number: int
    x: int
    """Of the top left corner of a free 2 by 2 square that touches the end."""
    y: int
    dx: int
    """With `dy`, points away from the end."""
    dy: int
    lane: int | None
    tile: str | None
    """The tile that it belongs to."""
    open: bool
    """False while other ends must be served first."""
    urgent: bool
    """A place of a star or a chicken foot, or an uncovered double."""
    label: str
    """For a screen reader, and for asking which end."""


class TableLink(Sent):
    kind: str
    """A spoke runs from a hub to an arm; a connector from a boxed-in end to free space."""
    points: list[tuple[int, int]]


class TableLane(Sent):
    """The row of one train, 4 units high."""

    train: int | None
    """Its owner's seat; null for the Mexican train."""
    marked: bool
    x: int
    y: int
    length: int


class TableBox(Sent):
    x: int
    y: int
    width: int
    height: int


class Table(Sent):
    tiles: list[TableTile]
    """In the order laid: the last is the newest."""
    ends: list[TableEnd]
    links: list[TableLink]
    lanes: list[TableLane]
    box: TableBox
    count: int | None
    """What the ends add up to, in games that score it."""


class Placement(Sent):
    end: str | None
    """The id of a table end; null for the lead."""
    move: str


class LegalMove(Sent):
    move: str
    kind: str
    tile: str | None
    label: str
    """For a button or a screen reader."""
    placements: list[Placement]
    """The equal ends where this move may be made, for dragging."""
