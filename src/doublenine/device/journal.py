"""The journal of one tab. Tabs share a store as server processes share a database."""

import asyncio
import json
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any

from doublenine.device.store import Store
from doublenine.service.errors import Refused
from doublenine.service.journal import Conflict, Entry, Log, Notice, Watch, Watches, tidy_code
from doublenine.service.limits import Limits

# The client tells by this, and by nothing that it could forget, that a log is not a server's.
ID_PREFIX = "de71ce00"


class DeviceJournal:
    """`broadcast` tells the other tabs a notice, for them to `hear`."""

    is_shared = True

    def __init__(
        self, store: Store, broadcast: Callable[[str], None], limits: Limits | None = None
    ) -> None:
        self._store, self._broadcast = store, broadcast
        self._limits = limits or Limits()
        self._watches = Watches()
        self._process = secrets.token_hex(8)

    async def create(
        self, kind: str, events: Sequence[Mapping[str, Any]], log_id: str | None = None
    ) -> Log:
        while True:
            log = Log.new(kind, log_id or ID_PREFIX + secrets.token_hex(8))
            if await self._store.add_log(log, _texts(events)):
                return log
            if await self._store.find_log("id", log.id):
                raise Conflict

    async def find(self, log_id: str, kind: str) -> Log | None:
        log = await self._store.find_log("id", log_id)
        return log if log and log.kind == kind else None

    async def find_by_code(self, code: str, kind: str) -> Log | None:
        log = await self._store.find_log("code", tidy_code(code))
        return log if log and log.kind == kind else None

    async def read(self, log_id: str, start: int = 0, page: int | None = None) -> list[Entry]:
        stored = map(json.loads, await self._store.entries(log_id, start))
        return [Entry(seq, each["at"], each["data"]) for seq, each in enumerate(stored, start)]

    async def append(self, log_id: str, seq: int, events: Sequence[Mapping[str, Any]]) -> None:
        if seq + len(events) > self._limits.events_per_room:
            raise Refused("server.log_full", limit=self._limits.events_per_room)
        # A write cannot be called off, so the watchers must hear of it even if its writer is gone.
        await asyncio.shield(self._write(log_id, seq, _texts(events)))

    def watch(self, log_id: str) -> AbstractContextManager[Watch]:
        return self._watches.watch(log_id)

    async def notify(self, log_id: str, said: Notice) -> None:
        self._broadcast(json.dumps({"log": log_id, "process": self._process, **said}))

    def hear(self, notice: str) -> None:
        self._watches.hear(json.loads(notice))

    def wake(self) -> None:
        """Read all logs again: a tab that the browser had frozen may have missed notices."""
        self._watches.wake()

    async def _write(self, log_id: str, seq: int, texts: list[str]) -> None:
        if not await self._store.add_entries(log_id, seq, texts):
            raise Conflict
        grown = {"log": log_id, "length": seq + len(texts)}
        self._watches.hear(grown)
        self._broadcast(json.dumps(grown))


def _texts(events: Sequence[Mapping[str, Any]]) -> list[str]:
    at = time.time()
    return [json.dumps({"at": at, "data": event}, separators=(",", ":")) for event in events]
