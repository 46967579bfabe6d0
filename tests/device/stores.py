"""The browser's storage and its channel between tabs, in memory."""

import asyncio

from doublenine.device.journal import DeviceJournal
from doublenine.device.store import MemoryStore, StoreFault


class FailingStore(MemoryStore):
    """Set `fault` to refuse writes."""

    fault = None

    async def add_log(self, log, entries):
        self._check()
        return await super().add_log(log, entries)

    async def add_entries(self, log_id, seq, entries):
        self._check()
        return await super().add_entries(log_id, seq, entries)

    def _check(self):
        if self.fault:
            raise StoreFault(self.fault)


class Browser:
    """Each `tab()` is a journal on the one store, and hears the others."""

    def __init__(self):
        self.store, self._tabs = FailingStore(), []

    def tab(self, limits=None):
        def broadcast(notice):
            for other in self._tabs:
                if other is not journal:
                    asyncio.get_running_loop().call_soon(other.hear, notice)

        journal = DeviceJournal(self.store, broadcast, limits)
        self._tabs.append(journal)
        return journal
