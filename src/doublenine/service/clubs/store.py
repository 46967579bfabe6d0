"""The clubs of one process: their logs, and what passes between those and the tables."""

import time
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from doublenine.rules.errors import DominoError
from doublenine.service.clubs import commands as do
from doublenine.service.clubs import events as ev
from doublenine.service.clubs.backup import restored
from doublenine.service.clubs.backup_format import ClubBackup
from doublenine.service.clubs.club import Club
from doublenine.service.clubs.decisions import decide, founding
from doublenine.service.clubs.drawing import drawn
from doublenine.service.clubs.night import Round, Table
from doublenine.service.clubs.reseating import Winners, gone_through, reseatings
from doublenine.service.clubs.venues import venue_of
from doublenine.service.errors import Refused, status_of
from doublenine.service.jobs import Jobs
from doublenine.service.logs import Events, LogStore
from doublenine.service.loops import paced
from doublenine.service.services import Services

KIND = "club"
_KEPT_IN_MEMORY = 100

_DEPEND_ON_RESULTS = (
    do.DrawRound,
    do.TakeBackRound,
    do.EndNight,
    do.OpenNight,
    do.MarkAttendance,
    do.SeatLatecomer,
)

Decide = Callable[[Club], Awaitable[Sequence[ev.Event]]]


class Clubs:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._logs = LogStore(services.journal, KIND, Club, "clubs.not_found", _KEPT_IN_MEMORY)

    async def create(self, club_id: str, new: do.NewClub) -> Club:
        """With the same id and secret again, that club."""
        first = [ev.stored(event) for event in founding(new)]
        await self._logs.append(club_id, lambda club: [] if club.length else first)
        return await self.as_organiser(club_id, new.secret)

    async def get(self, club_id: str) -> Club:
        return await self._logs.get(club_id)

    async def as_organiser(self, club_id: str, token: str | None) -> Club:
        if not (club := await self.get(club_id)).is_organiser(token):
            raise Refused("clubs.not_organiser", 403)
        return club

    async def obey(self, club_id: str, command: do.ClubCommand, token: str | None) -> Club:
        order = command.do

        async def events(club: Club) -> Sequence[ev.Event]:
            # Asked first, since the command may have replaced the very secret that it came with.
            if command.id in club.obeyed:
                return []
            if not club.is_organiser(token):
                raise Refused("clubs.not_organiser", 403)
            if isinstance(order, do.DrawRound):
                return await drawn(club, order, self._services.part(Jobs))
            decided = decide(club, order)
            if isinstance(order, do.SeatLatecomer):
                table = club.table(order.table)
                if not await venue_of(table, self._services).takes_latecomers():
                    raise Refused("clubs.no_seat", table=table.number + 1)
            return decided

        if isinstance(order, _DEPEND_ON_RESULTS) and not getattr(order, "here", False):
            await self.collect(club_id)
        club = await self._append_and_reseat(club_id, events, command.id)
        if isinstance(order, do.SwapSeats | do.EditPlayer | do.MergePlayers | do.SeatLatecomer):
            await self._rename_tables(club)
        return await self.call_time_if_due(club)

    async def replace_secret(self, club_id: str, secret: str) -> Club:
        """For the server's owner, who needs no secret."""

        async def events(club: Club) -> list[ev.Event]:
            return [ev.Locked(digest=ev.digest(secret))]

        return await self._append(club_id, events)

    async def restore(self, club_id: str, backup: ClubBackup) -> Club:
        return await self._append(club_id, lambda club: restored(club, backup))

    async def collect(self, club_id: str, only: Iterable[Table] | None = None) -> Club:
        """Store what the tables' sheets and rooms say, and the log has not."""
        ids = None if only is None else [table.id for table in only]

        async def events(club: Club) -> list[ev.Event]:
            found: list[ev.Event] = []
            tables = awaited(club) if ids is None else filter(None, map(club.tables.get, ids))
            async for table in paced(list(tables)):
                with _table_apart():
                    report = await venue_of(table, self._services).report()
                    if report and _is_news(report, table):
                        found.append(report)
            return found

        with _full_log_apart():
            return await self._append_and_reseat(club_id, events)
        return await self.get(club_id)

    async def call_time_if_due(self, club: Club) -> Club:
        async def events(club: Club) -> list[ev.Event]:
            due = [(at, round_) for at, round_ in ticking(club) if at <= time.time()]
            for at, table in ((at, table) for at, round_ in due for table in round_.tables):
                with _table_apart():
                    if await (venue := venue_of(table, self._services)).exists():
                        await venue.call_time(at)
            return [ev.TimeCalled(round=round_.id) for _, round_ in due]

        with _full_log_apart():
            return await self._append(club.id, events) if ticking(club) else club
        return club

    async def _rename_tables(self, club: Club) -> None:
        for table in list(club.tonight.tables) if club.tonight else ():
            with _table_apart():
                if await (venue := venue_of(table, self._services)).exists():
                    await venue.rename(club)

    async def _append_and_reseat(self, club_id: str, events_for: Decide, command: str = "") -> Club:
        """For events that may change who has gone through in a knockout."""
        before: Winners = {}

        async def events(club: Club) -> Sequence[ev.Event]:
            nonlocal before
            before = gone_through(club)
            return await events_for(club)

        club = await self._append(club_id, events, command)
        if gone_through(club) != before:
            club = await self._append(club_id, lambda now: reseatings(now, before, self._services))
            await self._rename_tables(club)
        return club

    async def _append(self, club_id: str, events_for: Decide, command: str = "") -> Club:
        async def stored(club: Club) -> Events:
            if not club.length:
                raise Refused("clubs.not_found", 404)
            return [ev.stored(event, command) for event in await events_for(club)]

        return await self._logs.append(club_id, stored)


@contextmanager
def _table_apart() -> Iterator[None]:
    """What a table has done to its own sheet, such as filling it up, must not stop the club."""
    try:
        yield
    except DominoError as error:
        if status_of(error) >= 500:
            raise


@contextmanager
def _full_log_apart() -> Iterator[None]:
    """A club that can store no more can still be read."""
    try:
        yield
    except Refused as error:
        if error.message.code != "server.log_full":
            raise


def _is_news(report: ev.Reported, table: Table) -> bool:
    if table.round.night.ended and table.result and not report.result:
        return False
    return (report.result, report.in_doubt) != (table.said, table.in_doubt)


def awaited(club: Club) -> list[Table]:
    """The tables that may report: the latest night's, and those missing from the one before."""
    latest, before = club.nights[-1:], club.nights[-2:-1]
    missing = [table for night in before for table in night.tables if not table.result]
    return [table for night in latest for table in night.tables] + missing


def ticking(club: Club) -> list[tuple[float, Round]]:
    """Tonight's clocks that have still to call time."""
    rounds = club.tonight.rounds if club.tonight else []
    return [(r.ends_at, r) for r in rounds if r.ends_at is not None and not r.time_called]
