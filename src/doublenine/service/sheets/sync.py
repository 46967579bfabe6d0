"""Bringing two copies of a sheet level. Any message may be lost, repeated or overtaken.

A device's `offer` holds what the server is not known to have. The server's `answer` holds what it
has stored since the device's cursor, the offer included, and so is the receipt as well.
"""

import zlib
from collections.abc import Iterable
from typing import Any

from pydantic import Field

from doublenine.service.protocol.base import Received
from doublenine.service.sheets.changes import SheetChange

BATCH_BYTES = 14_000
"""So that an offer or an answer fits in one request."""


class SheetOffer(Received):
    after: str = Field(default="", max_length=40)
    """The `cursor` of the last answer."""
    changes: list[SheetChange] = Field(default=[])


class SheetAnswer(Received):
    after: str = Field(max_length=40)
    """As in the offer."""
    lost: bool
    """This server is not the one that gave that cursor, or has lost data since: start over."""
    changes: list[SheetChange]
    cursor: str = Field(max_length=40)
    more: bool


def size_of(change: SheetChange) -> int:
    return len(change.model_dump_json(exclude_defaults=True).encode()) + 1


def _batch(changes: Iterable[SheetChange]) -> list[SheetChange]:
    batch: list[SheetChange] = []
    size = 0
    for change in changes:
        size += size_of(change)
        if batch and size > BATCH_BYTES:
            break
        batch.append(change)
    return batch


class Replica:
    """The changes of one copy in the order that it got them, and those that are `unsent`."""

    def __init__(self) -> None:
        self.changes: dict[str, SheetChange] = {}
        self.unsent: dict[str, SheetChange] = {}
        self.heard = ""
        """The server's cursor, up to which this copy has everything."""
        self._listed: list[SheetChange] = []
        self._digests = [0]

    @property
    def cursor(self) -> str:
        return self._cursor(len(self._listed))

    def add(self, change: SheetChange) -> bool:
        if change.id in self.changes:
            return False
        self.changes[change.id] = self.unsent[change.id] = change
        self._listed.append(change)
        self._digests.append(zlib.crc32(change.id.encode(), self._digests[-1]))
        return True

    def offer(self) -> SheetOffer:
        return SheetOffer(after=self.heard, changes=_batch(self.unsent.values()))

    def answer(self, after: str) -> SheetAnswer:
        count = after.partition("-")[0]
        start = int(count) if count.isascii() and count.isdecimal() else 0
        lost = start > len(self._listed) or after != self._cursor(start)
        start = 0 if lost else start
        changes = _batch(self._listed[at] for at in range(start, len(self._listed)))
        end = start + len(changes)
        more, cursor = end < len(self._listed), self._cursor(end)
        return SheetAnswer(after=after, lost=lost, changes=changes, cursor=cursor, more=more)

    def receipt(self, answer: SheetAnswer) -> dict[str, Any] | None:
        """The event that records an answer, unless it is stale or holds no news."""
        if answer.after != self.heard or answer.cursor == self.heard:
            return None
        said = answer.model_dump(include={"after", "lost", "cursor"})
        return {"type": "heard", **said, "ids": [change.id for change in answer.changes]}

    def hear(self, receipt: dict[str, Any]) -> None:
        if receipt["after"] != self.heard:
            return
        if receipt["lost"]:
            self.unsent = dict(self.changes)
        self.heard = receipt["cursor"]
        for sent in receipt["ids"]:
            self.unsent.pop(sent, None)

    def _cursor(self, count: int) -> str:
        return f"{count}-{self._digests[count]:x}" if count else ""
