"""The tiles on the table and where they lie.

Lengths are in half tiles: a tile is 2 by 1. x grows to the right and y downwards.
"""

from doublenine.server.protocol.base import Sent


class Half(Sent):
    number: int
    x: float
    """Of the half's centre."""
    y: float


class TableTile(Sent):
    tile: str
    """High half first, as in "9-4". Tiles are written so everywhere but in moves."""
    halves: tuple[Half, Half]
    seat: int | None
    """Who laid it; null for a centre double."""
    connector: list[tuple[float, float]]
    """A line to draw from a boxed-in end to this tile. Nearly always empty."""


class TableEnd(Sent):
    id: str
    """The same for as long as the end is there."""
    number: int
    x: float
    """Of the free square where the next tile would touch."""
    y: float
    tile: str | None
    """The tile that it belongs to."""
    open: bool
    """False while other ends must be served first."""
    urgent: bool
    """A place of a star or a chicken foot, or an uncovered double."""
    train: str | None
    """A seat's number, or "m" for the Mexican train."""
    marked: bool
    """Its train carries a marker, so anyone may play here."""
    label: str
    """For a screen reader, and for asking which end."""


class Table(Sent):
    tiles: list[TableTile]
    """In the order laid: the last is the newest."""
    ends: list[TableEnd]
    bounds: tuple[float, float, float, float]
    """Left, top, right, bottom."""
    count: int | None
    """What the ends add up to, in games that score it."""
