"""The sheets or clubs that one process has open. The log is the truth; this saves rereading it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from cachetools import LRUCache

from doublenine.service.errors import Refused
from doublenine.service.journal import Conflict, Entry, Journal, is_log_id
from doublenine.service.loops import pace, paced

_PAGE = 500

Events = Sequence[Mapping[str, Any]]


class Folded(Protocol):
    """What the first `length` entries of a log add up to."""

    length: int

    def apply(self, logged: Entry) -> None:
        """Take in the next entry, and add one to `length`."""


T = TypeVar("T", bound=Folded)


class LogStore(Generic[T]):
    """The logs of one `kind`. `missing` is the message for an id that names none.

    `work` gives the small steps of what a state has left to work out from its new entries.
    """

    def __init__(
        self,
        journal: Journal,
        kind: str,
        blank: Callable[[str], T],
        missing: str,
        kept: int,
        work: Callable[[T], Iterable[None]] = lambda _: (),
    ) -> None:
        self._journal, self._kind, self._blank, self._missing = journal, kind, blank, missing
        self._work = work
        self._open: LRUCache[str, tuple[T, asyncio.Lock]] = LRUCache(kept)

    async def find(self, log_id: str) -> T:
        """With all that any process has stored so far; blank, if there is no such log."""
        if log_id not in self._open and not await self._journal.find(log_id, self._kind):
            return self._blank(log_id)
        if log_id not in self._open:
            self._open[log_id] = self._blank(log_id), asyncio.Lock()
        state, reading = self._open[log_id]
        # Those who ask during a long load wait for it, and then find little or nothing to read.
        async with reading:
            while True:
                page = await self._journal.read(log_id, state.length, _PAGE)
                async for logged in paced(page):
                    state.apply(logged)
                if len(page) < _PAGE:
                    break
            await pace(self._work(state))
        return state

    async def get(self, log_id: str) -> T:
        if not (state := await self.find(log_id)).length:
            raise Refused(self._missing, 404)
        return state

    async def append(self, log_id: str, decide: Callable[[T], Events | Awaitable[Events]]) -> T:
        """Commit the events that `decide` gives for the log as it stands, and return the result.

        Whoever loses a race decides again. Events for a blank state create the log.
        """
        if not is_log_id(log_id):
            raise Refused(self._missing, 404)
        while True:
            state = await self.find(log_id)
            # Taken now, since others may catch the state up while this is being decided.
            length = state.length
            decided = decide(state)
            if not (events := await decided if isinstance(decided, Awaitable) else decided):
                return state
            try:
                if length:
                    await self._journal.append(log_id, length, events)
                else:
                    await self._journal.create(self._kind, events, log_id)
            except Conflict:
                if not length and not await self._journal.find(log_id, self._kind):
                    raise Refused(self._missing, 404) from None  # Another kind of log has the id.
            else:
                return await self.find(log_id)
