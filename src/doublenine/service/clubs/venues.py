"""Where a table's game is kept: on a score sheet, or in a room. A table's link opens only that."""

import secrets
from collections.abc import Sequence
from typing import Protocol

from doublenine.clubs.draw import seats_of
from doublenine.messages import render
from doublenine.service.clubs.club import Club
from doublenine.service.clubs.commands import MOST_POINTS, TableResult
from doublenine.service.clubs.events import digest
from doublenine.service.clubs.night import Table, blank_sheet
from doublenine.service.rooms import reserved
from doublenine.service.rooms.registry import KIND as ROOM
from doublenine.service.rooms.registry import Rooms
from doublenine.service.services import Services
from doublenine.service.sheets.book import Book
from doublenine.service.sheets.changes import (
    LONGEST_NAME,
    Action,
    AmendMatch,
    SheetPerson,
    SheetPlayer,
)
from doublenine.service.sheets.importing import start_of
from doublenine.service.sheets.store import SheetStore

_MATCH = "0"
_MOST_ROUNDS = 10_000


class Venue(Protocol):
    @property
    def log(self) -> str: ...

    async def open(self, club: Club, lang: str) -> list[str]:
        """Make it, with today's names. Gives the sheet's path, or one for each seat."""

    async def exists(self) -> bool: ...

    async def rename(self, club: Club) -> None:
        """Give one that exists today's names, where its links allow that."""

    async def has_begun(self) -> bool: ...

    async def result(self) -> TableResult | None: ...

    async def call_time(self) -> None:
        """End the game after the round in play. Safe to repeat."""


def venue_of(table: Table, services: Services) -> Venue:
    return (_Room if table.round.night.opened.online else _Sheet)(table, services)


def _result(totals: Sequence[int], winners: Sequence[int]) -> TableResult | None:
    """Seats 0 and 1 stand for the two sides."""
    sides = {seat % 2 for seat in winners}
    if not sides:
        return None
    winner = None if len(sides) > 1 else min(sides)
    kept = [max(-MOST_POINTS, min(MOST_POINTS, total)) for total in totals[:2]]
    return TableResult.model_validate({"totals": kept, "winner": winner})


class _Sheet:
    def __init__(self, table: Table, services: Services) -> None:
        self._table, self._sheets = table, services.part(SheetStore)
        self.log = digest(f"sheet:{table.secret}")[:24]

    async def open(self, club: Club, lang: str) -> list[str]:
        table, players = self._table, self._columns(club)
        heading = render(
            "clubs.heading", lang, round=table.round.number + 1, table=table.number + 1
        )
        start = start_of(blank_sheet(table.round.night.house), players, heading=heading, fixed=True)
        await self._sheets.create([start], self.log)
        await self.rename(club)
        return [f"/sheet/{self.log}"]

    async def rename(self, club: Club) -> None:
        players = self._columns(club)

        def reseat(book: Book) -> list[Action]:
            amend = AmendMatch(type="amend", match=_MATCH, players=players, reseats=True)
            return [] if book.page(_MATCH).lineup.players == players else [amend]

        await self._sheets.act(self.log, secrets.token_hex(8), reseat)

    async def has_begun(self) -> bool:
        book = await self._sheets.find(self.log)
        return bool(book.pages and book.page(_MATCH).rounds)

    async def exists(self) -> bool:
        return bool((await self._sheets.find(self.log)).pages)

    async def result(self) -> TableResult | None:
        if not (book := await self._sheets.find(self.log)).pages:
            return None
        page = book.page(_MATCH)
        return _result(page.sheet.totals, page.winners)

    async def call_time(self) -> None:
        def last_round(book: Book) -> list[Action]:
            page = book.page(_MATCH)
            rounds = min(page.current(None).number + 1, _MOST_ROUNDS)
            amend = AmendMatch(type="amend", match=_MATCH, rounds=rounds)
            return [] if page.winners else [amend]

        await self._sheets.act(self.log, f"time {self._table.id}", last_round)

    def _columns(self, club: Club) -> list[SheetPlayer]:
        sides = [club.names(side) for side in self._table.sides]
        names = [" & ".join(side) for side in sides]
        if any(len(name) > LONGEST_NAME for name in names):
            # The numbers tell apart two that are the same once they are cut.
            cut = LONGEST_NAME // 2 - 3
            names = [f"{n}: {' & '.join(p[:cut] for p in s)}" for n, s in enumerate(sides, 1)]
        return [
            SheetPlayer(id=str(column), name=name, people=[SheetPerson(name=p) for p in side])
            for column, (name, side) in enumerate(zip(names, sides, strict=True))
        ]


class _Room:
    def __init__(self, table: Table, services: Services) -> None:
        self._table, self._journal, self._rooms = table, services.journal, services.part(Rooms)
        self._reservation = reserved.Reservation(table.secret)
        self.log = self._reservation.room

    async def open(self, club: Club, lang: str) -> list[str]:
        names, house = club.names(seats_of(self._table.sides)), self._table.round.night.house
        if not await self.exists():
            await reserved.reserve(self._rooms, self._reservation, house, names)
        return [self._reservation.path(seat) for seat in range(len(names))]

    async def exists(self) -> bool:
        return await self._journal.find(self.log, ROOM) is not None

    async def rename(self, club: Club) -> None:
        """A room's tickets belong to its people, so a swap makes a new room instead."""

    async def has_begun(self) -> bool:
        if not await self.exists():
            return False
        return (await reserved.standing(self._rooms, self.log)).phase != "lobby"

    async def result(self) -> TableResult | None:
        if not await self.exists():
            return None
        standing = await reserved.standing(self._rooms, self.log)
        return _result(standing.totals, standing.winners)

    async def call_time(self) -> None:
        await reserved.call_time(self._rooms, self.log)
