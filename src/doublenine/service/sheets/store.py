"""The sheets of one process, and what a link may write on them."""

import hashlib
import secrets
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from doublenine.service.errors import Refused
from doublenine.service.logs import LogStore
from doublenine.service.services import Services
from doublenine.service.sheets.book import FORMAT, Book, Event, event_of
from doublenine.service.sheets.changes import (
    MOST_DEVICES,
    SERVER,
    Action,
    Attend,
    Mark,
    SheetChange,
    Write,
)
from doublenine.service.sheets.sync import BATCH_BYTES, size_of
from doublenine.sheet import SheetError

KIND = "sheet"
MOST_MARKS = 500
"""Lines in one round, and corrections of one line."""
_LATEST_CLOCK = 2**45
"""The year 3084. Past it a clock may only count on from the sheet's, so that none runs out."""


class Opened(NamedTuple):
    """A sheet, as the link with this `id` has it."""

    id: str
    book: Book
    may_write: bool


class SheetStore:
    def __init__(self, services: Services) -> None:
        self.journal = services.journal
        self._creating = services.limits.creating
        self._books = LogStore(self.journal, KIND, Book, "sheet.not_found", 500, Book.work)

    async def find(self, link: str) -> Opened:
        """With an empty book, if there is no such sheet."""
        book = await self._books.find(link)
        if book.follows:
            return Opened(link, await self._books.find(book.follows), may_write=False)
        return Opened(link, book, may_write=True)

    async def get(self, link: str) -> Opened:
        if not (opened := await self.find(link)).book.length:
            raise Refused("sheet.not_found", 404)
        return opened

    async def create(self, actions: Sequence[Action]) -> Opened:
        book = await self.act(secrets.token_hex(12), lambda _: actions)
        return Opened(book.id, book, may_write=True)

    async def act(self, book_id: str, decide: Callable[[Book], Sequence[Action]]) -> Book:
        """Do, as the service itself, what `decide` gives for the sheet as it stands."""

        def events(book: Book) -> list[Event]:
            clock = max(int(time.time() * 1000), book.clock + 1)
            return [
                event_of(SheetChange(id=secrets.token_hex(8), by=SERVER, clock=at, action=action))
                for at, action in enumerate(decide(book), clock)
            ]

        return await self._books.append(book_id, events)

    async def add(
        self, link: str, changes: Sequence[SheetChange], address: str, *, strict: bool
    ) -> Opened:
        """Store the changes that are new.

        Those that a club's table may not make are refused if `strict`, and else passed over: a
        page offers its whole copy to a server that has lost data, and must get the scores through.
        """

        def events(book: Book) -> list[Event]:
            new = list({c.id: c for c in changes if c.id not in book.lines.changes}.values())
            if new and book.follows:
                raise Refused("sheet.follow_only", 403)
            if new and not book.length:
                self._creating.spend(address)
            if new and book.pages and book.pages[0].start.fixed:
                allowed = [change for change in new if _is_for_a_table(book, change)]
                if strict and len(allowed) < len(new):
                    raise Refused("sheet.scores_only", 403)
                new = allowed
            _check_limits(book, new)
            return [event_of(change) for change in new]

        await self._books.append(link, events)
        return await self.find(link)

    async def link_to_follow(self, link: str, address: str) -> str:
        """An id that opens the sheet, cannot write on it, and does not give its id away."""
        if not (await self.get(link)).may_write:
            return link

        def events(book: Book) -> list[Event]:
            if not book.length:
                self._creating.spend(address)
            return [] if book.length else [{"type": "follow", "format": FORMAT, "sheet": link}]

        follower = hashlib.sha256(f"follow {link}".encode()).hexdigest()[:24]
        return (await self._books.append(follower, events)).id


def _is_for_a_table(book: Book, change: SheetChange) -> bool:
    """Whether it writes, corrects or moves scores and absences, and nothing else."""

    def is_score(action: Action) -> bool:
        arrives = action.type == "begin" or (isinstance(action, Attend) and action.newcomer)
        return isinstance(action, Mark) and not arrives

    known = book.lines.changes
    named = (known[each].action for each in change.names if each in known)
    is_own = change.action.type == "move" or is_score(change.action)
    return change.by != SERVER and is_own and all(map(is_score, named))


def _check_limits(book: Book, changes: Iterable[SheetChange]) -> None:
    added: Counter[tuple[str, str | None]] = Counter()
    devices, clock = set(book.seen), book.clock
    for change in changes:
        if size_of(change) > BATCH_BYTES:
            raise Refused("server.too_large", 413, limit=BATCH_BYTES)
        if change.clock > max(_LATEST_CLOCK, clock + 1000):
            raise SheetError("sheet.bad_clock")
        if change.by not in devices and len(devices) >= MOST_DEVICES:
            raise SheetError("sheet.too_many_devices", limit=MOST_DEVICES)
        devices, clock = devices | {change.by}, max(clock, change.clock)
        if isinstance(action := change.action, Mark):
            place, is_next = (
                (action.match, action.round),
                isinstance(action, Write) and not action.round,
            )
            added[place] = -book.counts[place] if is_next else added[place] + 1
            corrected = len(book.lines.related(action.replaces))
            if max(book.counts[place] + added[place], corrected) > MOST_MARKS:
                raise SheetError("sheet.too_many_scores", limit=MOST_MARKS)
