"""One link's matches. It comes out the same whatever order its changes arrive in."""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from doublenine.rules.errors import DominoError
from doublenine.service.errors import Refused
from doublenine.service.journal import Entry as Logged
from doublenine.service.sheets.changes import (
    AmendMatch,
    Attend,
    Mark,
    Move,
    SheetChange,
    StartMatch,
    order_of,
)
from doublenine.service.sheets.first_format import FirstFormat
from doublenine.service.sheets.lineup import blank_of
from doublenine.service.sheets.page import Page, Placed
from doublenine.service.sheets.rounds import Question, replaced_by
from doublenine.service.sheets.sync import Replica

FORMAT = 2

Event = dict[str, Any]


def event_of(change: SheetChange) -> Event:
    stored = change.model_dump(mode="json", exclude_defaults=True)
    return {"type": "change", "format": FORMAT, "change": stored}


class Book:
    def __init__(self, book_id: str) -> None:
        self.id = book_id
        self.length = 0
        self.clock = 0
        self.replica = Replica()
        self.obeyed: set[str] = set()
        """The ids of commands."""
        self.pages: list[Page] = []
        """Those that have started, in order."""
        self.fault: DominoError | None = None
        """Why a match could not start."""
        self._pages: dict[str, Page] = {}
        self._placed: dict[str, Placed] = {}
        self._corrections: defaultdict[str, list[SheetChange]] = defaultdict(list)
        self._may_ask: set[str] = set()
        self._first_format = FirstFormat()

    @property
    def latest(self) -> Page:
        """Where two devices began the next match differently, one that has been written in."""
        return max(self._last_pages(), key=lambda page: (bool(page.rounds), page.stamp))

    def page(self, match: str | int | None) -> Page:
        """A match by its id or its place; by default, the latest."""
        if not self.pages:
            raise self.fault or Refused("sheet.not_found", 404)
        if match is None:
            return self.latest
        if isinstance(match, str) and match in self._pages and self._pages[match].start:
            return self._pages[match]
        if str(match).isdecimal() and int(match) < len(self.pages):
            return self.pages[int(match)]
        raise Refused("sheet.no_such_match", 404)

    def marks_in(self, match: str, key: str) -> int:
        row = self._pages[match].rows.get(order_of(key)) if match in self._pages else None
        return len(row.marks) if row else 0

    def dropped_with(self, page: Page, key: str) -> list[str]:
        """What the deletion of a round took off the sheet."""
        (_, deletion), _ = page.rows[order_of(key)].deleted
        move = self.replica.changes[deletion].action if deletion else None
        return move.drop if isinstance(move, Move) else []

    def questions(self) -> Iterator[tuple[Page, Question]]:
        """Those of every match."""
        for key in sorted(self._may_ask, key=order_of):
            page = self._pages[key]
            asked = list(page.questions) if page.start else []
            if not asked:
                self._may_ask.discard(key)
            yield from ((page, question) for question in asked)
        for page in self._last_pages():
            if page is not self.latest and page.rounds and not page.sheet.winners:
                marks = tuple(mark for round_ in page.rounds for mark in round_.marks)
                yield page, Question("apart", page.rounds[0].key, marks)

    def apply(self, logged: Logged) -> None:
        """Entries that it has seen are skipped, so two readers may catch it up at once."""
        if logged.seq != self.length:
            return
        event = logged.data
        if event.get("format", FORMAT) > FORMAT:
            raise Refused("sheet.file.newer", 409, found=event["format"], known=FORMAT)
        if event["type"] == "heard":
            self.replica.hear(event)
        elif event["type"] == "change":
            self._add(SheetChange.model_validate(event["change"]))
        else:
            for change in self._first_format.changes(logged):
                self._add(change)
        if "id" in event:
            self.obeyed.add(event["id"])
        self.length += 1

    def _last_pages(self) -> Iterator[Page]:
        for page in reversed(self.pages):
            if order_of(page.key)[0] < order_of(self.pages[-1].key)[0]:
                return
            yield page

    def _changing(self, key: str) -> Page:
        if key not in self._pages:
            self._pages[key] = Page(key, self.replica.changes, self._placed)
        self._may_ask.add(key)
        return self._pages[key]

    def _add(self, change: SheetChange) -> None:
        if not self.replica.add(change):
            return
        action, page = change.action, self._changing(change.action.match)
        self.clock = max(self.clock, change.clock)
        page.clocks[change.by] = max(change.clock, page.clocks.get(change.by, 0))
        match action:
            case StartMatch():
                self._start(page, change, action)
            case AmendMatch() | Attend():
                page.amend(change)
            case Move():
                self._move(page, change, action)
            case Mark():
                for old in replaced_by(change):
                    if old not in self.replica.changes:
                        self._corrections[old].append(change)
                self._lay(change)
        self._unsettle_corrections(change.id)

    def _start(self, page: Page, change: SheetChange, start: StartMatch) -> None:
        try:
            blank_of(start)
        except DominoError as error:
            self.fault = error
            return
        if not page.start:
            insort(self.pages, page, key=lambda page: order_of(page.key))
        page.begin(change, start)
        if start.closes:
            self._changing(start.closes.match).close(start.closes.seen)

    def _move(self, page: Page, change: SheetChange, move: Move) -> None:
        row = page.touch(move.round)
        if move.deleted is not None:
            row.deleted = max(row.deleted, (change.stamp, move.deleted))
        places = dict.fromkeys(move.drop) | dict.fromkeys(move.put, (move.match, move.round))
        for moved, place in places.items():
            if moved in self._placed and self._placed[moved].stamp > change.stamp:
                continue
            known = self.replica.changes.get(moved)
            if known and isinstance(known.action, Mark) and (was := self._place(known)):
                del self._changing(was[0]).touch(was[1]).marks[moved]
            self._placed[moved] = Placed(change.stamp, place)
            if known and isinstance(known.action, Mark):
                self._lay(known)
            elif known:
                self._changing(known.action.match).reset()

    def _place(self, change: SheetChange) -> tuple[str, str] | None:
        assert isinstance(change.action, Mark)
        moved = self._placed.get(change.id)
        return moved.place if moved else (change.action.match, change.action.round)

    def _lay(self, change: SheetChange) -> None:
        if place := self._place(change):
            self._changing(place[0]).touch(place[1]).marks[change.id] = change

    def _unsettle_corrections(self, corrected: str) -> None:
        """A correction may have come before what it corrects."""
        for change in self._corrections.pop(corrected, ()):
            self._lay(change)
