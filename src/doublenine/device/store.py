"""What the device's journal asks of the browser's storage. web/src/device/store.ts supplies it."""

import asyncio
from collections.abc import Sequence
from typing import Literal, Protocol

from doublenine.service.errors import Refused, StorageFault
from doublenine.service.journal import Log


class StoreFault(StorageFault):
    """The browser's storage is `full` or `lost`, or it `refused`."""

    def __init__(self, kind: str, detail: str = "") -> None:
        Refused.__init__(self, f"device.{kind}", 503)
        self.detail = detail


class Store(Protocol):
    """Entries are JSON texts. A write is whole or nothing, and is on the disk when it returns."""

    async def add_log(self, log: Log, entries: Sequence[str]) -> bool:
        """False if the id or the code is taken."""

    async def add_entries(self, log_id: str, seq: int, entries: Sequence[str]) -> bool:
        """False if the log already has an entry with the number `seq`."""

    async def find_log(self, key: Literal["id", "code"], value: str) -> Log | None: ...

    async def entries(self, log_id: str, start: int) -> Sequence[str]: ...


class MemoryStore:
    """A store that keeps nothing. Like IndexedDB, it lets other tasks run before it answers."""

    def __init__(self) -> None:
        self.logs: dict[str, Log] = {}
        self.texts: dict[str, list[str]] = {}

    async def add_log(self, log: Log, entries: Sequence[str]) -> bool:
        await asyncio.sleep(0)
        if log.id in self.logs or any(log.code == other.code for other in self.logs.values()):
            return False
        self.logs[log.id], self.texts[log.id] = log, list(entries)
        return True

    async def add_entries(self, log_id: str, seq: int, entries: Sequence[str]) -> bool:
        await asyncio.sleep(0)
        if seq != len(self.texts[log_id]):
            return False
        self.texts[log_id] += entries
        return True

    async def find_log(self, key: Literal["id", "code"], value: str) -> Log | None:
        await asyncio.sleep(0)
        return next((log for log in self.logs.values() if getattr(log, key) == value), None)

    async def entries(self, log_id: str, start: int) -> Sequence[str]:
        await asyncio.sleep(0)
        return self.texts.get(log_id, [])[start:]
