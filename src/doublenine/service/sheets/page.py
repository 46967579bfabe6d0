"""One match. A change makes it settle and score its round and those after it, and no others."""

from bisect import bisect_left, insort
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from doublenine.service.sheets.changes import Mark, Order, SheetChange, StartMatch, order_of
from doublenine.service.sheets.first_format import SERVER
from doublenine.service.sheets.lineup import Lineup
from doublenine.service.sheets.rounds import Found, Held, Question, Settled, replaced_by, settle
from doublenine.sheet import Entry, Sheet

Stamp = tuple[int, str]


class Placed(NamedTuple):
    """Where the latest move put a change; nowhere, if it dropped it."""

    stamp: Stamp
    place: tuple[str, str] | None


@dataclass
class Row:
    key: str
    marks: dict[str, SheetChange] = field(default_factory=dict)
    deleted: tuple[Stamp, bool] = ((0, ""), False)


class Page:
    """Changes may come before the one that starts the match. Until then it has no `start`."""

    def __init__(
        self, key: str, known: Mapping[str, SheetChange], placed: Mapping[str, Placed]
    ) -> None:
        self.key = key
        self.start: StartMatch | None = None
        self.stamp: Stamp = (0, "")
        self.clocks: dict[str, int] = {}
        """The latest change that each device has made here."""
        self.seen: dict[str, int] | None = None
        """The `clocks` as they were known when the next match began."""
        self.rows: dict[Order, Row] = {}
        self.inserted: list[str] = []
        """The rounds that were put in between others."""
        self._known, self._placed = known, placed
        self._about_players: list[SheetChange] = []
        self._orders: list[Order] = []
        self._lineup: Lineup | None = None
        self._sheet: Sheet | None = None
        self._stale: Order | None = None
        self._settled: list[Settled] = []
        self._rounds: list[Settled] = []
        self._open: list[Settled] = []

    def begin(self, change: SheetChange, start: StartMatch) -> None:
        if self.start is None or change.stamp < self.stamp:
            self.start, self.stamp = start, change.stamp
            self.reset()

    def close(self, seen: Mapping[str, int]) -> None:
        before = self.seen or {}
        self.seen = before | {by: max(clock, before.get(by, 0)) for by, clock in seen.items()}
        self.reset()

    def amend(self, change: SheetChange) -> None:
        self._about_players.append(change)
        self.reset()

    def reset(self) -> None:
        self._lineup = self._sheet = None

    def touch(self, key: str) -> Row:
        """The row of a round that is about to change."""
        order = order_of(key)
        if order not in self.rows:
            self.rows[order] = Row(key)
            insort(self._orders, order)
            self.inserted += [] if order[1] else [key]
        self._stale = min(order, self._stale or order)
        return self.rows[order]

    @property
    def next_number(self) -> int:
        """The number of the first round that follows all that have been written in."""
        return self._orders[-1][0] + self._orders[-1][1] if self._orders else 0

    @property
    def latest_clocks(self) -> dict[str, int]:
        """The `clocks` of as many devices as a `Closing` holds."""
        return dict(sorted(self.clocks.items(), key=lambda each: (each[1], each[0]))[-200:])

    @property
    def lineup(self) -> Lineup:
        if self._lineup is None:
            assert self.start
            kept = (
                c
                for c in self._about_players
                if c.id not in self._placed or self._placed[c.id].place
            )
            self._lineup = Lineup(self.start, kept)
        return self._lineup

    @property
    def sheet(self) -> Sheet:
        """Its entries are the `rounds`, and perhaps one more that only says who attends."""
        if self._sheet is None:
            self._sheet = self._scored_from(0, self.lineup.blank)
        elif self._stale:
            self._sheet = self._scored_from(bisect_left(self._orders, self._stale), self._sheet)
        self._stale = None
        return self._sheet

    @property
    def rounds(self) -> list[Settled]:
        _ = self.sheet
        return self._rounds

    @property
    def missing(self) -> Settled | None:
        """The first round that a finished match still lacks the end of."""
        counted = len(self.sheet.rounds)
        for round_ in self._open:
            is_waiting = round_.has_ending and round_.number < counted
            if is_waiting and not self.sheet.rounds[round_.number].ending:
                return round_
        return None

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.missing else self.sheet.winners

    @property
    def questions(self) -> Iterator[Question]:
        counted = len(self.sheet.rounds)
        for change, error in self.lineup.refused:
            yield Question("fault", getattr(change.action, "round", "0"), (change,), error)
        for round_ in self._open:
            yield from round_.questions
        surplus = tuple(mark for round_ in self._rounds[counted:] for mark in round_.marks)
        # Whoever sends commands has seen where the match ends.
        if any(mark.by != SERVER for mark in surplus):
            yield Question("surplus", self._rounds[counted].key, surplus)

    def current(self, device: str | None) -> Settled:
        """The round that a device's next entry is meant for."""
        _ = self.sheet
        return self.round(str(self._next_key(device)))

    def round(self, key: str) -> Settled:
        """The round with this id, which may still be empty."""
        _ = self.sheet
        order = order_of(key)
        at = bisect_left(self._orders, order)
        if order in self.rows:
            return self._settled[at]
        return self._blank(Row(key), self._number_after(at))

    def _next_key(self, device: str | None) -> int:
        for round_ in reversed(self._settled):
            if round_.is_done_for(device):
                number, is_plain, _ = order_of(round_.key)
                return number + is_plain
        return 0

    def _number_after(self, rows: int) -> int:
        last = self._settled[rows - 1] if rows else None
        return last.number + last.is_round if last else 0

    def _blank(self, row: Row, number: int) -> Settled:
        previous = order_of(self._rounds[number - 1].key) if number else None
        attending = self.lineup.attendance(order_of(row.key), previous)
        marks = sorted(row.marks.values(), key=lambda change: change.stamp)
        return Settled(row.key, number, attending, marks, row.deleted[1])

    def _scored_from(self, at: int, sheet: Sheet) -> Sheet:
        number = self._number_after(at)
        del self._settled[at:], self._rounds[number:]
        while self._open and (not at or order_of(self._open[-1].key) > self._orders[at - 1]):
            self._open.pop()
        for order in self._orders[at:]:
            blank = self._blank(self.rows[order], len(self._rounds))
            round_ = settle(blank, self._found(blank), self.lineup)
            self._settled.append(round_)
            if round_.is_round:
                self._rounds.append(round_)
            if round_.questions or (round_.has_ending and not round_.entry.is_complete):
                self._open.append(round_)
        sheet = sheet.spliced(number, tuple(round_.entry for round_ in self._rounds[number:]))
        return sheet.spliced(len(self._rounds), self._coming(sheet))

    def _coming(self, sheet: Sheet) -> tuple[Entry, ...]:
        """Those who have come or gone since the last round, so that the standings show it."""
        last = order_of(self._rounds[-1].key) if self._rounds else None
        if sheet.winners or not self.lineup.changes_after(last):
            return ()
        after = max(self._next_key(None), last[0] + last[1] if last else 0)
        return (self.lineup.attendance(order_of(str(after)), last),)

    def _found(self, round_: Settled) -> list[Found]:
        found: dict[str, Found] = {}
        here = self.rows[order_of(round_.key)].marks
        for change in round_.marks:
            assert isinstance(change.action, Mark)
            was_put, olds = change.id in self._placed, replaced_by(change)
            is_unseen = self.seen is not None and change.clock > self.seen.get(change.by, -1)
            held: Held = None
            if any(old in self._known and old not in here for old in olds):
                held = "changed"
            elif not was_put and is_unseen and not change.action.reopens:
                held = "late"
            elif not was_put and round_.deleted:
                held = "changed"
            else:
                held = next((found[old].held for old in olds if old in found), None)
            found[change.id] = Found(change, held, was_put)
        return list(found.values())
