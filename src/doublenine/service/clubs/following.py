"""Hearing of results as they come, and of clocks as they run out.

A club is followed while somebody has it open or its clock runs. At other times its results wait
on their sheets for the next reader, who collects them.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from doublenine.service.clubs.club import Club
from doublenine.service.clubs.night import Table
from doublenine.service.clubs.store import KIND, Clubs, awaited, ticking
from doublenine.service.errors import Refused
from doublenine.service.services import Services

_RETRY_SECONDS = 2
_LINGER_SECONDS = 10
# A clock runs for a day at most. One that ran out longer ago is called when its club is next read.
_RESUMED_SECONDS = 2 * 86_400
_logger = logging.getLogger(__name__)


class Followers:
    def __init__(self, services: Services) -> None:
        self._services, self._clubs = services, services.part(Clubs)
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._viewers: Counter[str] = Counter()

    async def current(self, club_id: str) -> Club:
        """The club with its tables' results, which a room full of viewers need not all fetch."""
        if self._viewers[club_id] and club_id in self._tasks:
            return await self._clubs.get(club_id)
        club = await self._clubs.call_time_if_due(await self._clubs.collect(club_id))
        self.mind_the_clock(club)
        return club

    def resume(self, written_since: Callable[[str, float], Awaitable[Iterable[str]]]) -> None:
        """After a restart, mind the clocks of the clubs that were lately written to."""

        async def mind_each() -> None:
            with suppress(Refused):
                for club_id in await written_since(KIND, time.time() - _RESUMED_SECONDS):
                    with suppress(Refused):
                        self.mind_the_clock(await self._clubs.get(club_id))

        self._tasks[""] = asyncio.create_task(mind_each())

    def mind_the_clock(self, club: Club) -> None:
        if ticking(club):
            self._start(club.id)

    @contextmanager
    def viewing(self, club_id: str) -> Iterator[None]:
        self._viewers[club_id] += 1
        self._start(club_id)
        try:
            yield
        finally:
            self._viewers -= Counter([club_id])

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _start(self, club_id: str) -> None:
        if club_id not in self._tasks:
            self._tasks[club_id] = asyncio.create_task(self._follow(club_id))

    async def _follow(self, club_id: str) -> None:
        tables: dict[str, asyncio.Task[None]] = {}
        try:
            with self._services.journal.watch(club_id) as grown:
                while True:
                    grown.clear()
                    try:
                        club = await self._clubs.call_time_if_due(await self._clubs.get(club_id))
                    except Refused:
                        await asyncio.sleep(_RETRY_SECONDS)
                        continue
                    waits = [ends_at - time.time() for ends_at, _ in ticking(club)]
                    # A clock is still overdue only if the club's log is full.
                    waits = [wait if wait > -_RETRY_SECONDS else _LINGER_SECONDS for wait in waits]
                    if not waits and not self._viewers[club_id]:
                        return
                    self._follow_tables(club, tables)
                    with suppress(TimeoutError):
                        await asyncio.wait_for(grown.wait(), min([_LINGER_SECONDS, *waits]))
        except Exception:
            _logger.exception("Following a club failed")
        finally:
            del self._tasks[club_id]
            for task in tables.values():
                task.cancel()

    def _follow_tables(self, club: Club, tasks: dict[str, asyncio.Task[None]]) -> None:
        wanted = {table.log: table for table in awaited(club)}
        for log in tasks.keys() - wanted.keys():
            tasks.pop(log).cancel()
        for log in wanted.keys() - tasks.keys():
            tasks[log] = asyncio.create_task(self._follow_table(club.id, wanted[log], log))

    async def _follow_table(self, club_id: str, table: Table, log: str) -> None:
        with self._services.journal.watch(log) as written:
            while True:
                written.clear()
                try:
                    await self._clubs.collect(club_id, [table])
                except Refused:
                    await asyncio.sleep(_RETRY_SECONDS)
                else:
                    await written.wait()
