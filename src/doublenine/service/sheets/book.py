"""One link's matches. It comes out the same whatever order its changes arrive in."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from typing import Any

from doublenine.rules.errors import DominoError
from doublenine.service.errors import Refused
from doublenine.service.journal import Entry as Logged
from doublenine.service.sheets.changes import Mark, SheetChange, Stamp, StartMatch, Write, order_of
from doublenine.service.sheets.first_format import FirstFormat
from doublenine.service.sheets.items import Item
from doublenine.service.sheets.lines import Line, Lines
from doublenine.service.sheets.lineup import blank_of
from doublenine.service.sheets.merge import Stretch, Table, cut_into
from doublenine.service.sheets.page import Page
from doublenine.service.sheets.sync import Replica

FORMAT = 3
"""The page writes it too."""

Event = dict[str, Any]


def event_of(change: SheetChange) -> Event:
    stored = change.model_dump(mode="json", exclude_defaults=True)
    return {"type": "change", "format": FORMAT, "change": stored}


class Book:
    def __init__(self, book_id: str) -> None:
        self.id = book_id
        self.length = 0
        self.follows: str | None = None
        """If this is only a link to follow, the sheet that it opens."""
        self.seen: dict[str, int] = {}
        """The clock of each device's latest change."""
        self.lines = Lines()
        self.replica = Replica()
        self.counts: Counter[tuple[str, str | None]] = Counter()
        """The lines of each match and round, as they came."""
        self.fault: DominoError | None = None
        """Why a match could not start."""
        self._first_format = FirstFormat()
        self._tables: dict[str, Table] = {}
        self._starts: dict[str, SheetChange] = {}
        self._stretches: list[Stretch] = []
        self._in_doubt: list[Stretch] = []
        self._laid: dict[Item, Page] = {}
        self._pages: list[Page] = []
        self._made: dict[str, Page] = {}
        self._by_key: dict[str, Page] = {}
        self._may_object: set[Page] = set()
        self._steps: Iterator[None] = iter(())

    @property
    def clock(self) -> int:
        return max(self.seen.values(), default=0)

    @property
    def pages(self) -> list[Page]:
        """The matches, in the order that they began."""
        self.catch_up()
        return self._pages

    @property
    def latest(self) -> Page:
        *earlier, last = self.pages[-2:]
        # Two devices that do not say what they had seen may each have begun the next match.
        is_twin = earlier and order_of(earlier[0].key)[0] == order_of(last.key)[0]
        is_unused = is_twin and self._starts[last.key].seen is None and not last.rounds
        return earlier[0] if is_unused and earlier[0].rounds else last

    @property
    def in_doubt(self) -> list[Stretch]:
        self.catch_up()
        return self._in_doubt

    def page(self, match: str | int | None) -> Page:
        """A match by its id or its place; by default, the latest."""
        if not self.pages:
            raise self.fault or Refused("sheet.not_found", 404)
        if match is None:
            return self.latest
        if match in self._by_key:
            return self._by_key[str(match)]
        if str(match).isdecimal() and int(match) < len(self.pages):
            return self.pages[int(match)]
        raise Refused("sheet.no_such_match", 404)

    def page_of(self, item: Item) -> Page | None:
        return self._laid.get(item)

    def page_before(self, clock: int) -> Page:
        """The match that was being played at this time; or else the first."""
        return self._pages[max(bisect_left(self._pages, clock, key=lambda p: p.clock) - 1, 0)]

    def objecting(self) -> Iterator[Page]:
        """The matches with a line that the rules cannot score."""
        self.catch_up()
        pages = (page for page in self._may_object if self._by_key.get(page.key) is page)
        self._may_object = {page for page in pages if any(page.objections)}
        return iter(sorted(self._may_object, key=lambda page: (page.clock, page.key)))

    def apply(self, logged: Logged) -> None:
        event = logged.data
        if event.get("format", FORMAT) > FORMAT:
            raise Refused("sheet.file.newer", 409, found=event["format"], known=FORMAT)
        if event["type"] == "follow":
            self.follows = event["sheet"]
        elif event["type"] == "change":
            self.add(SheetChange.model_validate(event["change"]))
        elif event["type"] != "heard":  # That is a page's note of what its host has.
            for change in self._first_format.changes(logged):
                self.add(change)
        self.length += 1

    def add(self, change: SheetChange) -> None:
        if change.id in self.lines.changes:
            return
        for _ in self._steps:
            pass
        self.lines.add(change)
        self.replica.add(change)
        self.seen[change.by] = max(change.clock, self.seen.get(change.by, 0))
        if isinstance(action := change.action, StartMatch):
            self._start(change, action)
        elif isinstance(action, Mark):
            self.counts[action.match, action.round] += 1
            if isinstance(action, Write) and not action.round:
                del self.counts[action.match, None]

    def work(self) -> Iterator[None]:
        """Sort and score what has changed, in small steps. A reader meanwhile does the rest."""
        # Not `yield from`, which would close the sorting for everybody if this were dropped.
        for _ in self._sorting():
            yield
        for page in list(self._may_object):
            yield from page.scoring()
            if not any(page.objections):
                self._may_object.discard(page)
            yield

    def _start(self, change: SheetChange, start: StartMatch) -> None:
        try:
            blank, ids = blank_of(start), [player.id for player in start.players]
        except DominoError as error:
            self.fault = error
            return
        if start.match not in self._starts or change.stamp < self._starts[start.match].stamp:
            sides = frozenset(frozenset(ids[column] for column in side) for side in blank.sides)
            self._starts[start.match], self._tables[start.match] = (
                change,
                Table(blank.rules, ids, sides),
            )

    def catch_up(self) -> None:
        """For whoever has kept one of its pages over a pause."""
        for _ in self._sorting():
            pass

    def _sorting(self) -> Iterator[None]:
        """The steps that are left until every line is on its page."""
        if (stale := self.lines.stale) is not None:
            self.lines.stale, self._steps = None, self._sort_from(stale)
        return self._steps

    def _sort_from(self, stale: Stamp) -> Iterator[None]:
        while self._stretches and self._stretches[-1].lines[-1].first.stamp >= stale:
            stale = min(stale, self._stretches[-1].lines[0].first.stamp)
            self._take_up(self._stretches.pop())
            yield
        lines, fresh = [], []
        for line in self.lines.since(stale):
            # Of the starts that name one match, the first holds.
            start = self._starts.get(line.match)
            if start and (line.change.action.type != "start" or line.change is start):
                lines.append(line)
            yield
        runs: list[list[Line]] = []
        yield from cut_into(runs, sorted(lines, key=lambda line: line.first.stamp))
        for run in runs:
            fresh.append(Stretch(run, self._tables))
            yield
        for item in (item for stretch in fresh for item in stretch.items):
            if isinstance(item.action, StartMatch) and not item.is_repeat:
                page = self._made.setdefault(item.heads[0], Page(item.action, item.clock))
                self._pages.append(page)
                self._by_key |= {line.match: page for line in item.lines}
        for stretch in fresh:
            self._lay(stretch)
            yield

    def _lay(self, stretch: Stretch) -> None:
        self._stretches.append(stretch)
        self._in_doubt += [stretch] * stretch.in_doubt
        for item in stretch.items:
            if item.match not in self._by_key and not (
                self._pages and self._pages[0].clock < item.clock
            ):
                continue
            # A match that was begun twice is the one that was being played.
            page = self._laid[item] = self._by_key.get(item.match) or self.page_before(item.clock)
            page.doubted += stretch.in_doubt
            self._may_object.add(page)
            if not item.is_repeat:
                page.lay(item, present=True)

    def _take_up(self, stretch: Stretch) -> None:
        if stretch.in_doubt:
            self._in_doubt.pop()
        for item in stretch.items:
            if page := self._laid.pop(item, None):
                page.doubted -= stretch.in_doubt
                self._may_object.add(page)
                if not item.is_repeat:
                    page.lay(item, present=False)
            if isinstance(item.action, StartMatch) and not item.is_repeat:
                self._pages.pop()
                for line in item.lines:
                    del self._by_key[line.match]
