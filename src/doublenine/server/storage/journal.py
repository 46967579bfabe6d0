"""Append-only logs that any number of processes may write to and follow."""

import asyncio
import json
import logging
import shutil
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import sqlalchemy as sa

from doublenine.server.storage.database import explained, sqlite_file
from doublenine.server.storage.notices import Notices
from doublenine.server.storage.tables import entries, logs
from doublenine.service.errors import Refused, StorageFault
from doublenine.service.journal import (
    Conflict,
    Entry,
    Log,
    Notice,
    Watch,
    Watches,
    is_log_id,
    tidy_code,
)
from doublenine.service.limits import Limits

T = TypeVar("T")

_RECOUNT_SECONDS = 60
_GATHER_SECONDS = 0.006
_MOST_GATHER_SECONDS = 0.03
_LEAST_FREE_BYTES = 256_000
_TRIAL = Log("trial", "trial", "trial")
_INSERT = entries.insert()
_logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Append:
    log_id: str
    rows: list[dict[str, Any]]
    done: asyncio.Future[None]


class SqlJournal:
    """The logs of one database. Make it, use it and close it on one event loop."""

    def __init__(self, engine: sa.Engine, limits: Limits | None = None) -> None:
        self._engine = engine
        self._limits = limits or Limits()
        self._loop = asyncio.get_running_loop()
        self._threads = ThreadPoolExecutor(4, thread_name_prefix="journal")
        # Two connections may not write to an SQLite file at once; `claims` says why.
        alone = sqlite_file(engine.url)
        self._writing = ThreadPoolExecutor(1, "journal-writer") if alone else self._threads
        self._last_write_failed = False
        self._watches = Watches()
        self._waiting: list[_Append] = []
        self._writer: asyncio.Task[None] | None = None
        self._stored, self._counted_at = 0, float("-inf")
        self._notices = None
        if engine.name == "postgresql":
            self._notices = Notices(
                engine,
                heard=lambda notice: self._loop.call_soon_threadsafe(self._watches.hear, notice),
                listening=lambda: self._loop.call_soon_threadsafe(self._watches.wake),
            )

    @property
    def is_shared(self) -> bool:
        return self._notices is not None

    async def close(self) -> None:
        if self._writer:
            await self._writer
        if self._notices:
            await asyncio.to_thread(self._notices.close)
        for threads in (self._writing, self._threads):
            await asyncio.to_thread(threads.shutdown)
        self._engine.dispose()

    async def create(
        self, kind: str, events: Sequence[Mapping[str, Any]], log_id: str | None = None
    ) -> Log:
        await self._check_space()

        taken = sa.select(logs.c.id).where(logs.c.id == log_id)

        def insert(connection: sa.Connection) -> None:
            connection.execute(logs.insert(), vars(log))
            if events:
                connection.execute(_INSERT, _rows(log.id, 0, events))

        while True:
            log = Log.new(kind, log_id)
            with suppress(sa.exc.IntegrityError):  # The code is taken, or the id.
                await self._commit(insert)
                return log
            if await self._run(lambda connection: connection.execute(taken).first()):
                raise Conflict

    async def find(self, log_id: str, kind: str) -> Log | None:
        return await self._find(logs.c.id == log_id, kind) if is_log_id(log_id) else None

    async def find_by_code(self, code: str, kind: str) -> Log | None:
        return await self._find(logs.c.code == tidy_code(code), kind)

    async def written_since(self, kind: str, since: float) -> list[str]:
        """The ids of the logs of a kind whose last entry is no older than `since`."""
        own = sa.select(entries.c.at).where(entries.c.log_id == logs.c.id)
        last = own.order_by(entries.c.seq.desc()).limit(1).scalar_subquery()
        query = sa.select(logs.c.id).where(logs.c.kind == kind, last >= since)
        return await self._run(lambda connection: list(connection.scalars(query)))

    async def read(self, log_id: str, start: int = 0, page: int | None = None) -> list[Entry]:
        query = (
            sa.select(entries.c.seq, entries.c.at, entries.c.data)
            .where(entries.c.log_id == log_id, entries.c.seq >= start)
            .order_by(entries.c.seq)
            .limit(page)
        )
        rows = await self._run(lambda connection: connection.execute(query).all())
        return [Entry(seq, at, json.loads(data)) for seq, at, data in rows]

    async def append(self, log_id: str, seq: int, events: Sequence[Mapping[str, Any]]) -> None:
        if seq + len(events) > self._limits.events_per_room:
            raise Refused("server.log_full", limit=self._limits.events_per_room)
        append = _Append(log_id, _rows(log_id, seq, events), self._loop.create_future())
        self._waiting.append(append)
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_waiting())
        await append.done

    def watch(self, log_id: str) -> AbstractContextManager[Watch]:
        return self._watches.watch(log_id)

    async def notify(self, log_id: str, said: Notice) -> None:
        if notices := self._notices:
            notice = {"log": log_id, **said}
            with suppress(StorageFault):
                await self._run(lambda connection: notices.send(connection, [notice]))

    async def check(self) -> None:
        """Raise the `StorageFault` that a move would meet."""
        await self._run(lambda connection: connection.execute(sa.select(logs.c.id).limit(1)).all())
        if file := sqlite_file(self._engine.url):
            with suppress(OSError):
                if shutil.disk_usage(file).free < _LEAST_FREE_BYTES:
                    raise StorageFault("full")
        # A process that is reported sick gets no moves, so it has to find out by itself.
        if self._last_write_failed:
            with suppress(sa.exc.IntegrityError):  # Another process is trying too.
                await self._commit(_write_trial)
            await self._commit(_erase_trial)

    async def _find(self, condition: sa.ColumnElement[bool], kind: str) -> Log | None:
        query = sa.select(logs).where(condition, logs.c.kind == kind)
        row = await self._run(lambda connection: connection.execute(query).first())
        return Log(*row) if row else None

    async def _check_space(self) -> None:
        if time.monotonic() > self._counted_at + _RECOUNT_SECONDS:
            count = sa.select(sa.func.count()).select_from(logs)
            self._stored = await self._run(lambda connection: connection.scalar(count) or 0)
            self._counted_at = time.monotonic()
        if self._stored >= self._limits.rooms_stored:
            raise Refused("server.full", 503)
        self._stored += 1

    async def _run(self, work: Callable[[sa.Connection], T]) -> T:
        def in_transaction() -> T:
            with explained(), self._engine.begin() as connection:
                return work(connection)

        return await self._loop.run_in_executor(self._threads, in_transaction)

    async def _commit(self, work: Callable[[sa.Connection], object]) -> None:
        def in_transaction() -> None:
            with explained(), self._engine.begin() as connection:
                work(connection)

        try:
            await self._loop.run_in_executor(self._writing, in_transaction)
        except StorageFault:
            self._last_write_failed = True
            raise
        self._last_write_failed = False

    async def _write_waiting(self) -> None:
        # All that arrives during one commit shares the next, so a slow disk limits no rate.
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                # One order for all processes, or two batches could wait for each other.
                await self._write(sorted(batch, key=lambda append: append.log_id))
                if self._waiting or len(batch) > 1:
                    # A busy server spends much less on fewer, larger commits, and on doing each
                    # step for many rooms in a row. An idle one never waits.
                    await asyncio.sleep(min(_GATHER_SECONDS * len(batch), _MOST_GATHER_SECONDS))
        finally:
            self._writer = None

    async def _write(self, batch: list[_Append]) -> None:
        grown = [{"log": each.log_id, "length": each.rows[-1]["seq"] + 1} for each in batch]

        def insert(connection: sa.Connection) -> None:
            connection.execute(_INSERT, [row for append in batch for row in append.rows])
            if self._notices:
                self._notices.send(connection, grown)

        try:
            await self._commit(insert)
        except sa.exc.IntegrityError:
            if len(batch) == 1:
                _settle(batch, Conflict())
            else:
                await self._write(batch[: len(batch) // 2])
                await self._write(batch[len(batch) // 2 :])
        except Exception as error:
            _logger.error("Could not save: %s %s", error, getattr(error, "detail", ""))
            _settle(batch, error)
            # If the connection broke during the commit, it may have gone through after all.
            self._watches.wake(append.log_id for append in batch)
        else:
            _settle(batch, None)
            for notice in grown:
                self._watches.hear(notice)


def _rows(log_id: str, seq: int, events: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    at = time.time()
    return [
        {"log_id": log_id, "seq": number, "at": at, "data": json.dumps(event)}
        for number, event in enumerate(events, seq)
    ]


def _write_trial(connection: sa.Connection) -> None:
    _erase_trial(connection)
    connection.execute(logs.insert(), vars(_TRIAL))
    connection.execute(_INSERT, _rows(_TRIAL.id, 0, [{"filling": "x" * 64_000}]))


def _erase_trial(connection: sa.Connection) -> None:
    connection.execute(entries.delete().where(entries.c.log_id == _TRIAL.id))
    connection.execute(logs.delete().where(logs.c.id == _TRIAL.id))


def _settle(batch: list[_Append], error: Exception | None) -> None:
    for append in batch:
        if append.done.cancelled():
            continue
        if error:
            append.done.set_exception(error)
        else:
            append.done.set_result(None)
