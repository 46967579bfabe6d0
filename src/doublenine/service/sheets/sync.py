"""Bringing two copies of a sheet level. Any message may be lost, repeated or overtaken.

A page's `offer` holds what the host is not known to have. The host's `answer` holds what it has
stored since the page's cursor.
"""

import time
import zlib
from typing import Literal

from pydantic import Field

from doublenine.service.protocol.base import Received, Sent
from doublenine.service.sheets.changes import SheetChange

BATCH_BYTES = 14_000
"""So that an offer fits in one request."""


class SheetOffer(Received):
    after: str = Field(default="", max_length=40)
    """The `cursor` of the last answer."""
    changes: list[SheetChange] = Field(default=[])


class SheetAnswer(Sent):
    after: str
    """As in the offer."""
    lost: bool
    """This host is not the one that gave that cursor, or has lost data since: start over."""
    changes: list[SheetChange]
    cursor: str
    more: bool
    now: int
    """The host's time in ms, by which pages set their clocks alike."""
    may_write: bool


class SheetNews(Sent):
    type: Literal["news"] = "news"
    cursor: str


def size_of(change: SheetChange) -> int:
    return len(change.model_dump_json(exclude_defaults=True).encode()) + 1


class Replica:
    """The changes of one copy, in the order that it got them."""

    def __init__(self) -> None:
        self.listed: list[SheetChange] = []
        self._digests = [0]

    @property
    def cursor(self) -> str:
        return self._cursor(len(self.listed))

    def add(self, change: SheetChange) -> None:
        self.listed.append(change)
        self._digests.append(zlib.crc32(change.id.encode(), self._digests[-1]))

    def answer(self, after: str, may_write: bool) -> SheetAnswer:
        count = after.partition("-")[0]
        start = int(count) if count.isascii() and count.isdecimal() else 0
        lost = start > len(self.listed) or after != self._cursor(start)
        start = 0 if lost else start
        end, size = start, 0
        while end < len(self.listed) and size < BATCH_BYTES:
            end, size = end + 1, size + size_of(self.listed[end])
        return SheetAnswer(
            after=after,
            lost=lost,
            changes=self.listed[start:end],
            cursor=self._cursor(end),
            more=end < len(self.listed),
            now=int(time.time() * 1000),
            may_write=may_write,
        )

    def _cursor(self, count: int) -> str:
        return f"{count}-{self._digests[count]:x}" if count else ""
