"""Where a table's game is kept: on a score sheet, or in a room. A table's link opens only that."""

from collections.abc import Collection, Sequence
from typing import Protocol

from doublenine.clubs.draw import seats_of
from doublenine.clubs.regulations import MOST_POINTS
from doublenine.messages import render
from doublenine.service.clubs.club import Club
from doublenine.service.clubs.commands import TableResult
from doublenine.service.clubs.events import Reported
from doublenine.service.clubs.house import blank_sheet
from doublenine.service.clubs.night import Table
from doublenine.service.rooms import reserved
from doublenine.service.rooms.registry import KIND as ROOM
from doublenine.service.rooms.registry import Rooms
from doublenine.service.services import Services
from doublenine.service.sheets import reserved as sheets
from doublenine.service.sheets.changes import LONGEST_NAME, SheetPerson, SheetPlayer
from doublenine.service.sheets.store import SheetStore


class Venue(Protocol):
    async def open(self, club: Club, lang: str) -> list[str]:
        """Make it, with today's names. Gives the sheet's path, or one for each seat."""

    async def exists(self) -> bool: ...

    async def rename(self, club: Club) -> None:
        """Give one that exists today's names and latecomers, where its links allow that."""

    async def has_begun(self) -> bool: ...

    async def takes_latecomers(self) -> bool: ...

    async def report(self) -> Reported | None:
        """None if it does not exist."""

    async def call_time(self, at: float) -> None:
        """End the game after the round that was in play then. Safe to repeat."""


def venue_of(table: Table, services: Services) -> Venue:
    return (_Room if table.round.night.opened.online else _Sheet)(table, services)


def _result(totals: Sequence[int], won: Collection[int], gone: Sequence[int]) -> TableResult | None:
    if not won:
        return None
    kept = tuple(max(-MOST_POINTS, min(MOST_POINTS, total)) for total in totals)
    return TableResult(totals=kept, winner=min(won) if len(won) == 1 else None, absent=(*gone,))


class _Sheet:
    def __init__(self, table: Table, services: Services) -> None:
        self._table, self._sheets = table, services.part(SheetStore)
        self.log = table.log

    async def open(self, club: Club, lang: str) -> list[str]:
        table, players = self._table, self._columns(club)
        heading = render(
            "clubs.heading", lang, round=table.round.number + 1, table=table.number + 1
        )
        blank = blank_sheet(table.round.night.house, len(players))
        await sheets.reserve(self._sheets, self.log, blank, players, heading, club.id)
        await self.rename(club)
        return [f"/sheet/{self.log}"]

    async def rename(self, club: Club) -> None:
        players = self._columns(club)
        await sheets.rename(self._sheets, self.log, players)
        if (standing := await sheets.standing(self._sheets, self.log)) and not standing.winners:
            for latecomer in players[len(standing.totals) :]:
                await sheets.join(self._sheets, self.log, latecomer)

    async def has_begun(self) -> bool:
        standing = await sheets.standing(self._sheets, self.log)
        return bool(standing and standing.begun)

    async def exists(self) -> bool:
        return await sheets.standing(self._sheets, self.log) is not None

    async def takes_latecomers(self) -> bool:
        return True

    async def report(self) -> Reported | None:
        if not (standing := await sheets.standing(self._sheets, self.log)):
            return None
        result = _result(standing.totals, standing.winners, standing.gone)
        # The game may have ended just as a latecomer was given a seat.
        if result and len(result.totals) != len(self._table.sides):
            return Reported(table=self._table.id, result=None, in_doubt=True)
        in_doubt, late = standing.in_doubt, standing.late
        return Reported(table=self._table.id, result=result, in_doubt=in_doubt, late=late)

    async def call_time(self, at: float) -> None:
        await sheets.call_time(self._sheets, self.log, at)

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
            await reserved.reserve(self._rooms, self._reservation, house, names, club=club.id)
        return [self._reservation.path(seat) for seat in range(len(names))]

    async def exists(self) -> bool:
        return await self._journal.find(self.log, ROOM) is not None

    async def rename(self, club: Club) -> None:
        """A room's tickets belong to its people, so a swap makes a new room instead."""

    async def has_begun(self) -> bool:
        if not await self.exists():
            return False
        return (await reserved.standing(self._rooms, self.log)).phase != "lobby"

    async def takes_latecomers(self) -> bool:
        """It is replaced by a room with one seat more."""
        return not await self.has_begun()

    async def report(self) -> Reported | None:
        if not await self.exists():
            return None
        standing = await reserved.standing(self._rooms, self.log)
        # Partners sit opposite each other, so the first seats stand for the sides.
        sides = len(self._table.sides)
        won = {seat % sides for seat in standing.winners}
        return Reported(table=self._table.id, result=_result(standing.totals[:sides], won, ()))

    async def call_time(self, at: float) -> None:
        await reserved.call_time(self._rooms, self.log)
