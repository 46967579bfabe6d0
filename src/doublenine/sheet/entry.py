"""One round, as it was written down."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import chain
from types import EllipsisType
from typing import Any, Literal, NamedTuple

from doublenine.rules.tile import Tile
from doublenine.sheet.hand import Hand

NOBODY = -1
# The one fact that the hands themselves can show.
_BLANK = "double_blank"

Ends = Literal["after", "now"] | None


class Adjustment(NamedTuple):
    """A bonus or a penalty for a column's side; or the score that a latecomer will `start` on."""

    column: int
    points: int
    note: str = ""
    start: bool = False


@dataclass(frozen=True, init=False)
class Entry:
    """Either the `hands` that are left, or just a `winner` and one `number`.

    Players are columns of the sheet, counted from 0. A hand that is None is still to come.
    `out` and `winner` are needed with hands only where the pips do not decide, and `winner` may
    be `NOBODY`. `in_play` is each (column, points) scored before the end, in order. `sure` takes
    the entry although it looks impossible. An `exact` number is the winner's points as they are.

    The `absent` sit this round out. Those who are `gone` have left or are yet to come, and are
    out of the ranking too. `facts` names the column of each fact that the rules ask for.
    The match `ends` "after" this round, or "now" although the round is not finished.
    """

    hands: tuple[Hand | None, ...]
    out: int | None
    winner: int | None
    number: int | None
    bonuses: tuple[str, ...]
    in_play: tuple[tuple[int, int], ...]
    sure: bool
    absent: tuple[int, ...]
    gone: tuple[int, ...]
    adjustments: tuple[Adjustment, ...]
    facts: tuple[tuple[str, int], ...]
    exact: bool
    ends: Ends

    def __init__(
        self,
        hands: tuple[Hand | None, ...] = (),
        out: int | None = None,
        winner: int | None = None,
        number: int | None = None,
        double_blank: int | EllipsisType | None = ...,
        bonuses: tuple[str, ...] = (),
        in_play: tuple[tuple[int, int], ...] = (),
        sure: bool = False,
        absent: tuple[int, ...] = (),
        gone: tuple[int, ...] = (),
        adjustments: tuple[Adjustment, ...] = (),
        facts: tuple[tuple[str, int], ...] = (),
        exact: bool = False,
        ends: Ends = None,
    ) -> None:
        """`double_blank` is short for that one of the `facts`."""
        stated = dict(facts) | ({} if double_blank is ... else {_BLANK: double_blank})
        facts = tuple(sorted((name, at) for name, at in stated.items() if at is not None))
        given = locals()
        vars(self).update({name: given[name] for name in self.__dataclass_fields__})

    @classmethod
    def left(cls, *hands: int | str | None, **details: Any) -> "Entry":
        """An entry from what each player has left: `Entry.left(0, "12+7", "9-8 3-2")`."""
        read = tuple(None if hand is None else Hand.parse(str(hand)) for hand in hands)
        return cls(read, **details)

    def answering(self, field: str, column: int) -> "Entry":
        """The entry with `out`, `winner` or a fact's name set, as an `Undecided` asks."""
        if field in ("out", "winner"):
            answer: dict[str, Any] = {field: column}
            return replace(self, **answer)
        return self.stating({**self.stated, field: column})

    @property
    def stated(self) -> dict[str, int]:
        """The column that is written for each fact."""
        return dict(self.facts)

    @property
    def double_blank(self) -> int | None:
        return self.stated.get(_BLANK)

    def stating(self, facts: Mapping[str, int | None]) -> "Entry":
        """The entry with these facts in place of those `stated`."""
        return replace(self, facts=tuple((name, c) for name, c in facts.items() if c is not None))

    def implied(self, out: int | None = None) -> dict[str, int]:
        """The facts that are stated or that the hands show, given who went `out`."""
        # Whoever else has no pips did not go out, and so must hold 0-0.
        others = () if out is None else (column for column in self.empty_handed if column != out)
        holder = next(chain(others, self.blank_holders), None)
        return self.stated | ({} if holder is None else {_BLANK: holder})

    def leaves_open(self, fact: str) -> bool:
        """Whether a fact could hold of somebody, for all that is written."""
        if fact in self.implied():
            return False
        by_eye = any(hand and hand.lightest is None for hand in self.hands)
        return fact != _BLANK or (by_eye and len(self.empty_handed) < 2)

    @property
    def is_complete(self) -> bool:
        if not any(self.hands):
            return self.winner is not None
        away = self.away
        return all(hand or column in away for column, hand in enumerate(self.hands))

    @property
    def away(self) -> tuple[int, ...]:
        """The columns that have no part in the round."""
        return (*self.absent, *self.gone)

    @property
    def blank_holders(self) -> tuple[int, ...]:
        """The columns that are said to hold 0-0."""
        holders = {c for c, hand in enumerate(self.hands) if hand and Tile(0, 0) in hand.tiles}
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
