"""One round, as it was written down."""

from dataclasses import dataclass
from typing import Any

from doublenine.rules.tile import Tile
from doublenine.sheet.hand import Hand

NOBODY = -1
BONUSES = ("capicu", "chuchazo")
DOUBLE_BLANK = Tile(0, 0)


@dataclass(frozen=True)
class Entry:
    """Either the `hands` that are left, or just a `winner` and one `number`.

    Players are columns of the sheet, counted from 0. A hand that is None is still to come.
    `out` and `winner` are needed with hands only where the pips do not decide, and `winner` may
    be `NOBODY`. `in_play` is each (column, points) scored before the end, in order. `sure` takes
    the entry although it looks impossible.
    """

    hands: tuple[Hand | None, ...] = ()
    out: int | None = None
    winner: int | None = None
    number: int | None = None
    double_blank: int | None = None
    bonuses: tuple[str, ...] = ()
    in_play: tuple[tuple[int, int], ...] = ()
    sure: bool = False

    @classmethod
    def left(cls, *hands: int | str | None, **details: Any) -> "Entry":
        """An entry from what each player has left: `Entry.left(0, "12+7", "9-8 3-2")`."""
        read = tuple(None if hand is None else Hand.parse(str(hand)) for hand in hands)
        return cls(read, **details)

    @property
    def is_complete(self) -> bool:
        return all(self.hands) if any(self.hands) else self.winner is not None

    @property
    def blank_holders(self) -> tuple[int, ...]:
        """The columns that are said to hold 0-0."""
        holders = {c for c, hand in enumerate(self.hands) if hand and DOUBLE_BLANK in hand.tiles}
        if self.double_blank is not None:
            holders.add(self.double_blank)
        return tuple(sorted(holders))

    @property
    def empty_handed(self) -> tuple[int, ...]:
        """The columns that may have gone out: no pips, and no word of 0-0."""
        holders = self.blank_holders
        return tuple(
            column
            for column, hand in enumerate(self.hands)
            if hand and hand.is_empty and column not in holders
        )
