"""One match. A change makes it score its round and those after it, and no others."""

from bisect import bisect_left, insort
from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from doublenine.service.sheets.changes import (
    SERVER,
    AmendMatch,
    Attend,
    Award,
    EndMatch,
    Mark,
    StartMatch,
    Write,
)
from doublenine.service.sheets.items import LAST, Item
from doublenine.service.sheets.lineup import Lineup
from doublenine.service.sheets.rounds import Objection, Round, round_of
from doublenine.sheet import Sheet
from doublenine.sheet.entry import Ends

_ORDER = attrgetter("order")
_ITEMS_A_STEP = 32


class _Last(NamedTuple):
    """The round with which a match was ended."""

    number: int
    ends: Ends


class Page:
    def __init__(self, start: StartMatch, clock: int) -> None:
        self.start, self.key, self.clock = start, start.match, clock
        self.doubted = 0
        """How many of its items are in a stretch that is in doubt."""
        self._items: list[Item] = []
        self._about_match: list[Item] = []
        self._lineup: Lineup | None = None
        self._sheet: Sheet | None = None
        self._stale = 0
        """So many items are as they were when the rounds were made."""
        self._is_scored = False
        self._rounds: list[Round] = []
        self._firsts: list[int] = []
        self._open: list[Round] = []
        self._last: _Last | None = None

    def lay(self, item: Item, *, present: bool) -> None:
        """Add an item, or take it away again."""
        action, self._is_scored = item.action, False
        if isinstance(action, Mark):
            at = bisect_left(self._items, item.order, key=_ORDER)
            self._items[at : at + (not present)] = [item] * present
            self._stale = min(self._stale, at)
        arrives = isinstance(action, Attend) and action.newcomer
        if not (arrives or isinstance(action, AmendMatch | EndMatch)):
            return
        if present:
            insort(self._about_match, item, key=lambda each: (each.stamp, each.heads))
        else:
            self._about_match.remove(item)
        if not isinstance(action, EndMatch):
            self._lineup, self._sheet, self._stale = None, None, 0

    @property
    def lineup(self) -> Lineup:
        if self._lineup is None:
            self._lineup = Lineup(self.start, (item.lines[0].change for item in self._allowed()))
        return self._lineup

    @property
    def endings(self) -> list[Item]:
        """The items that end the match early."""
        ends, caps = list[Item](), list[Item]()
        for item in self._allowed():
            if isinstance(item.action, EndMatch):
                ends.append(item)
            elif isinstance(item.action, AmendMatch) and item.action.rounds is not None:
                caps = [*caps, item] if item.action.rounds else []
        return [*caps, *ends]

    @property
    def sheet(self) -> Sheet:
        if self._sheet is None or not self._is_scored:
            self._sheet, self._is_scored = self._scored(self._sheet or self.lineup.blank), True
        return self._sheet

    def scoring(self) -> Iterator[None]:
        """Steps that leave `sheet` little to do. Each scores as if no later item had come yet."""
        while (end := self._stale + _ITEMS_A_STEP) < len(self._items):
            self._sheet = self._scored(self._sheet or self.lineup.blank, end)
            yield

    @property
    def rounds(self) -> list[Round]:
        """The last may be still in play."""
        _ = self.sheet
        return self._rounds

    @property
    def objections(self) -> Iterator[tuple[Round, Objection]]:
        counted = len(self.sheet.rounds)
        return ((r, each) for r in self._open if r.number < counted for each in r.objections)

    @property
    def is_questioned(self) -> bool:
        return self.doubted > 0 or any(self.objections)

    @property
    def missing(self) -> Round | None:
        """The first round of the match that still waits for a hand."""
        scored = self.sheet.rounds
        waiting = (r for r in self._open if r.is_waiting and r.number < len(scored))
        return next((round_ for round_ in waiting if not scored[round_.number].ending), None)

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.missing or self.is_questioned else self.sheet.winners

    def current(self, device: str | None) -> Round | None:
        """The round that a device's next entry is meant for, unless the match has no more."""
        rounds = self.rounds
        at = len(rounds) - bool(rounds and not rounds[-1].ending)
        while at and (ending := rounds[at - 1].ending) and rounds[at - 1].is_waiting:
            if any(change.by == device for line in ending.lines for change in line.family):
                break
            at -= 1
        limit = self._last.number + 1 if self._last else self.sheet.rules.round_limit
        if self.sheet.winners or at >= (limit or at + 1):
            return None
        return rounds[at] if at < len(rounds) else self._next()

    def _allowed(self) -> list[Item]:
        is_open = not self.start.fixed
        return [item for item in self._about_match if is_open or item.lines[0].change.by == SERVER]

    def _next(self, items: Sequence[Item] = ()) -> Round:
        return round_of(items, self._rounds[-1] if self._rounds else None, self.lineup)

    def _scored(self, sheet: Sheet, end: int | None = None) -> Sheet:
        # The round before a changed item may have been open, and take it in.
        number = max(bisect_left(self._firsts, self._stale) - 1, 0)
        number += bool(self._rounds) and self._is_whole(number)
        first = self._firsts[number - 1] + len(self._rounds[number - 1].items) if number else 0
        del self._rounds[number:], self._firsts[number:]
        self._open = [round_ for round_ in self._open if round_.number < number]
        for items in _by_round(self._items[first:end]):
            self._rounds.append(round_ := self._next(items))
            self._firsts.append(first)
            first += len(items)
            if round_.objections or round_.is_waiting:
                self._open.append(round_)
        self._stale = first

        was, self._last = self._last, min(self._lasts(), key=_soonest, default=None)
        number = min([number, *(last.number for last in (was, self._last) if last)])
        entries = [round_.entry for round_ in self._rounds[number:]]
        if self._last and self._last.number <= len(self._rounds):
            if self._last.number == len(self._rounds):
                entries.append(self._next().entry)
            at = self._last.number - number
            entries[at] = replace(entries[at], ends=self._last.ends)
        sheet = sheet.spliced(number, tuple(entries))
        # That somebody came or went after the end makes no round.
        while len(sheet.entries) > len(sheet.rounds) and self._is_bare(len(sheet.entries) - 1):
            sheet = sheet.spliced(len(sheet.entries) - 1, ())
        return sheet

    def _is_whole(self, number: int) -> bool:
        round_ = self._rounds[number]
        return bool(round_.ending) and self._firsts[number] + len(round_.items) <= self._stale

    def _is_bare(self, number: int) -> bool:
        items = self._rounds[number].items if number < len(self._rounds) else ()
        return all(isinstance(item.action, Attend) for item in items)

    def _lasts(self) -> Iterator[_Last]:
        """With which round each of the `endings` ends the match, going by the time of writing."""
        endings = self.endings
        cap = next((i for i in reversed(endings) if isinstance(i.action, AmendMatch)), None)
        for item in endings:
            action, time = item.action, item.until
            if isinstance(action, EndMatch) and action.at is not None:
                time = action.at * 1000
            latest = reversed(self._rounds)
            begun = next((r for r in latest if any(i.clock <= time for i in r.items)), None)
            is_over = bool(begun and begun.ending and begun.ending.clock <= time)
            number = begun.number if begun else 0
            if isinstance(action, EndMatch) and action.finish_round:
                yield _Last(number + is_over, "after")
            elif isinstance(action, EndMatch):
                yield _Last(number, "after" if begun and begun.ending else "now")
            elif item is cap and isinstance(action, AmendMatch) and action.rounds:
                is_in_play = begun and number == action.rounds and not is_over
                yield _Last(number, "now") if is_in_play else _Last(action.rounds - 1, "after")


def _soonest(last: _Last) -> tuple[int, bool]:
    return last.number, last.ends == "after"


def _by_round(items: list[Item]) -> Iterator[list[Item]]:
    """A round ends with its ending, or where its writer gave the next line another number."""
    run: list[Item] = []
    for item in items:
        is_next = run and item.key != run[-1].key and item.order[0][0] < LAST
        if is_next and any(isinstance(each.action, Award) for each in run):
            yield run
            run = []
        run.append(item)
        if isinstance(item.action, Write):
            yield run
            run = []
    if run:
        yield run
