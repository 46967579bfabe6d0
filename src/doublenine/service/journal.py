"""What the service asks of storage: append-only logs that it can write to and follow."""

import asyncio
import re
import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Any, Protocol

Notice = dict[str, Any]
"""A nudge about one log. With a `length` it says that the log has grown."""

# No vowels, so no words; and no digits to mistake for letters.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_CODE_LENGTH = 6


class Conflict(Exception):
    """Someone else appended first. Read what they wrote, and decide again."""


@dataclass(frozen=True)
class Log:
    id: str
    kind: str
    code: str

    @classmethod
    def new(cls, kind: str, log_id: str | None = None) -> "Log":
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        return cls(log_id or secrets.token_hex(12), kind, code)


@dataclass(frozen=True)
class Entry:
    seq: int
    at: float
    data: dict[str, Any]


class Watch(asyncio.Event):
    """Set whenever a log may have grown."""

    length: int | None = None
    """How long the log was last heard to be; None if it has to be read to tell."""

    on_notice: Callable[[Notice], None] | None = None


class Journal(Protocol):
    """Any number of writers may share the logs. Storage that fails raises `StorageFault`."""

    @property
    def is_shared(self) -> bool:
        """Whether `notify` has anyone to tell."""

    async def create(
        self, kind: str, events: Sequence[Mapping[str, Any]], log_id: str | None = None
    ) -> Log:
        """A new log. With an id of the caller's choice, `Conflict` if that is taken."""

    async def find(self, log_id: str, kind: str) -> Log | None: ...

    async def find_by_code(self, code: str, kind: str) -> Log | None:
        """Takes a code as people type it: in either case, with spaces or dashes."""

    async def read(self, log_id: str, start: int = 0, page: int | None = None) -> list[Entry]:
        """From entry `start` on. A journal that serves many people stops after `page` entries."""

    async def append(self, log_id: str, seq: int, events: Sequence[Mapping[str, Any]]) -> None:
        """Store all of the events or none after the first `seq` entries, or raise `Conflict`."""

    def watch(self, log_id: str) -> AbstractContextManager[Watch]: ...

    async def notify(self, log_id: str, said: Notice) -> None:
        """Tell the log's watchers in other processes something that is not worth storing."""


def is_log_id(text: str) -> bool:
    return re.fullmatch(r"[0-9a-f]{24}", text) is not None


def tidy_code(typed: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", typed.upper())


class Watches:
    """Who follows which log in this process: the part that every journal shares."""

    def __init__(self) -> None:
        self._watches: dict[str, set[Watch]] = {}

    @contextmanager
    def watch(self, log_id: str) -> Iterator[Watch]:
        watch = Watch()
        self._watches.setdefault(log_id, set()).add(watch)
        try:
            yield watch
        finally:
            self._watches[log_id].discard(watch)
            if not self._watches[log_id]:
                del self._watches[log_id]

    def hear(self, notice: Notice) -> None:
        for watch in self._watches.get(notice["log"], ()):
            if "length" not in notice:
                if watch.on_notice:
                    watch.on_notice(notice)
                continue
            if not watch.is_set():
                watch.length = notice["length"]
            elif watch.length is not None:
                watch.length = max(watch.length, notice["length"])
            watch.set()

    def wake(self, log_ids: Iterable[str] | None = None) -> None:
        """Have the watchers of these logs, or of all, read to see what they have missed."""
        for log_id in self._watches if log_ids is None else log_ids:
            for watch in self._watches.get(log_id, ()):
                watch.length = None
                watch.set()
