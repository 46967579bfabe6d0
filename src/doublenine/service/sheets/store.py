"""The sheets of one process. The log is the truth, and this only saves reading it twice."""

import asyncio
import hashlib
import secrets
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterable, Iterator, Sequence

from doublenine.service.errors import Refused
from doublenine.service.journal import Conflict, is_log_id
from doublenine.service.services import Services
from doublenine.service.sheets.book import FORMAT, Book, Event, event_of
from doublenine.service.sheets.changes import Action, Mark, Move, SheetChange, order_of
from doublenine.service.sheets.first_format import SERVER
from doublenine.service.sheets.sync import BATCH_BYTES, SheetAnswer, size_of
from doublenine.sheet import SheetError

KIND = "sheet"
MOST_MARKS = 500
"""Entries, corrections and scores in one round."""
MOST_ROUNDS = 20_000
_KEPT_IN_MEMORY = 500
_READ_AT_ONE_GO = 500


class SheetStore:
    def __init__(self, services: Services) -> None:
        self.journal = services.journal
        self._creating = services.limits.creating
        self._books: OrderedDict[str, Book] = OrderedDict()

    async def create(self, actions: Sequence[Action], book_id: str | None = None) -> Book:
        """A sheet that begins with these actions. With an id that is taken, that sheet."""
        book_id = book_id or secrets.token_hex(12)
        await self._append(book_id, lambda book: [] if book.length else _events(book, actions))
        return await self.get(book_id)

    async def find(self, book_id: str) -> Book:
        """The book, with all that any process has stored so far; empty, if there is none."""
        if book_id not in self._books and not await self.journal.find(book_id, KIND):
            return Book(book_id)
        book = self._books.setdefault(book_id, Book(book_id))
        self._books.move_to_end(book_id)
        if len(self._books) > _KEPT_IN_MEMORY:
            self._books.popitem(last=False)
        for count, logged in enumerate(await self.journal.read(book_id, book.length), 1):
            book.apply(logged)
            if count % _READ_AT_ONE_GO == 0:
                await asyncio.sleep(0)
        return book

    async def get(self, book_id: str) -> Book:
        book = await self.find(book_id)
        if not book.length:
            raise Refused("sheet.not_found", 404)
        return book

    async def act(
        self, book_id: str, command: str, decide: Callable[[Book], Sequence[Action]]
    ) -> None:
        """Do what `decide` gives for the sheet as it stands, once for each `command` id."""

        def events(book: Book) -> list[Event]:
            return [] if command in book.obeyed else _events(book, decide(book), command)

        await self._append(book_id, events)

    async def add(
        self,
        book_id: str,
        changes: Sequence[SheetChange],
        address: str,
        answer: SheetAnswer | None = None,
    ) -> Book:
        """Store the changes that are new, and that they came in a server's `answer`."""

        def events(book: Book) -> list[Event]:
            new = {c.id: c for c in changes if c.id not in book.replica.changes}.values()
            if new and not book.length:
                self._creating.spend(address)
            _check_limits(book, new)
            receipt = book.replica.receipt(answer) if answer else None
            return [*map(event_of, new), *([receipt | {"format": FORMAT}] if receipt else [])]

        await self._append(book_id, events)
        return await self.find(book_id)

    async def _append(self, book_id: str, events_for: Callable[[Book], list[Event]]) -> None:
        """Returns once the events are committed. Whoever loses a race decides again."""
        if not is_log_id(book_id):
            raise Refused("sheet.not_found", 404)
        while events := events_for(book := await self.find(book_id)):
            try:
                if book.length:
                    await self.journal.append(book_id, book.length, events)
                else:
                    await self.journal.create(KIND, events, book_id)
                return
            except Conflict:
                if not await self.journal.find(book_id, KIND):
                    raise Refused("sheet.not_found", 404) from None


def _events(book: Book, actions: Iterable[Action], command: str = "") -> list[Event]:
    changes = list(_stamped(book, actions, command))
    _check_limits(book, changes)
    return [event_of(change) | ({"id": command} if command else {}) for change in changes]


def _stamped(book: Book, actions: Iterable[Action], command: str) -> Iterator[SheetChange]:
    unique = hashlib.sha256(command.encode(errors="replace")).hexdigest()[:16]
    for count, action in enumerate(actions, 1):
        yield SheetChange(id=f"{unique}{count}", by=SERVER, clock=book.clock + count, action=action)


def _check_limits(book: Book, changes: Iterable[SheetChange]) -> None:
    added: Counter[tuple[str, str]] = Counter()
    for change in changes:
        if size_of(change) > BATCH_BYTES:
            raise Refused("server.too_large", 413, limit=BATCH_BYTES)
        if not isinstance(action := change.action, Mark | Move):
            continue
        if order_of(action.round)[0] >= MOST_ROUNDS:
            raise SheetError("sheet.too_many_rounds", limit=MOST_ROUNDS)
        if isinstance(action, Mark):
            place = action.match, action.round
            added[place] += 1
            if book.marks_in(*place) + added[place] > MOST_MARKS:
                raise SheetError("sheet.too_many_scores", limit=MOST_MARKS)
