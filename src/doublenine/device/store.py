"""What the device's journal asks of the browser's storage. web/src/device/store.ts supplies it."""

from collections.abc import Sequence
from typing import Literal, Protocol

from doublenine.service.errors import Refused, StorageFault
from doublenine.service.journal import Log


class StoreFault(StorageFault):
    """The browser's storage is `full`, or it `refused`."""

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
