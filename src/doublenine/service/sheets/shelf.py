"""The sheets of one server process. The log is the truth, and this only saves reading it twice."""

from collections import OrderedDict
from contextlib import suppress

from doublenine.service.errors import Refused
from doublenine.service.journal import Conflict
from doublenine.service.services import Services
from doublenine.service.sheets.book import Book, match_event
from doublenine.service.sheets.decisions import decide
from doublenine.service.sheets.protocol import AnySheetCommand
from doublenine.sheet import Sheet

KIND = "sheet"
_KEPT_IN_MEMORY = 500


class Shelf:
    def __init__(self, services: Services) -> None:
        self.journal = services.journal
        self._books: OrderedDict[str, Book] = OrderedDict()

    async def create(self, sheet: Sheet) -> Book:
        log = await self.journal.create(KIND, [match_event(0, sheet)])
        return await self.get(log.id)

    async def get(self, book_id: str) -> Book:
        """The book, with all that any process has stored so far."""
        if book_id not in self._books and not await self.journal.find(book_id, KIND):
            raise Refused("sheet.not_found", 404)
        book = self._books.setdefault(book_id, Book(book_id))
        self._books.move_to_end(book_id)
        if len(self._books) > _KEPT_IN_MEMORY:
            self._books.popitem(last=False)
        for logged in await self.journal.read(book_id, book.length):
            book.apply(logged)
        return book

    async def obey(self, book_id: str, command: AnySheetCommand) -> None:
        """Returns once the change is committed. Whoever loses a race decides again."""
        while True:
            book = await self.get(book_id)
            event = decide(book, command)
            with suppress(Conflict):
                if event:
                    await self.journal.append(book_id, book.length, [event | {"id": command.id}])
                return
