"""The browser's storage and its channel between tabs, in memory."""

import asyncio

from doublenine.device.journal import DeviceJournal
from doublenine.device.store import StoreFault


class MemoryStore:
    """Like IndexedDB, it lets other tasks run before it answers. Set `fault` to refuse writes."""

    def __init__(self):
        self.logs, self.texts, self.fault = {}, {}, None

    async def add_log(self, log, entries):
        await self._writing()
        if log.id in self.logs or any(log.code == other.code for other in self.logs.values()):
            return False
        self.logs[log.id], self.texts[log.id] = log, list(entries)
        return True

    async def add_entries(self, log_id, seq, entries):
        await self._writing()
        if seq != len(self.texts[log_id]):
            return False
        self.texts[log_id] += entries
        return True

    async def find_log(self, key, value):
        await asyncio.sleep(0)
        return next((log for log in self.logs.values() if getattr(log, key) == value), None)

    async def entries(self, log_id, start):
        await asyncio.sleep(0)
        return self.texts.get(log_id, [])[start:]

    async def _writing(self):
        await asyncio.sleep(0)
        if self.fault:
            raise StoreFault(self.fault)


class Browser:
    """Each `tab()` is a journal on the one store, and hears the others."""

    def __init__(self):
        self.store, self._tabs = MemoryStore(), []

    def tab(self, limits=None):
        def broadcast(notice):
            for other in self._tabs:
                if other is not journal:
                    asyncio.get_running_loop().call_soon(other.hear, notice)

        journal = DeviceJournal(self.store, broadcast, limits)
        self._tabs.append(journal)
        return journal
