"""The one queue for slow work: bounded, taken in turn, done once, and dropped if nobody waits."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from cachetools import LRUCache

from doublenine.service import callers
from doublenine.service.errors import Refused
from doublenine.service.scheduler import Turn, Turns
from doublenine.service.services import Services

T = TypeVar("T")

_KEPT_BYTES = 8_000_000
_BYTES_AN_ANSWER = 32_000


class Busy(Refused):
    def __init__(self) -> None:
        super().__init__("server.busy", 503)


@dataclass(eq=False)
class _Job:
    do: Callable[[], Awaitable[Any]]
    line: Turns["_Job"]
    question: Hashable | None
    answer: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    waiters: int = 0


class Jobs:
    """Jobs count against the caller's address, and within it against their `room`.

    A `room` is the id of any log, or a word for a kind of work that has none. Jobs with the same
    function, room and `key` are done once, and the latest answers are kept. So a key must be
    small and stand for all the arguments, and its answer must be text or small, and stay unchanged.
    """

    def __init__(self, services: Services) -> None:
        self._pool, self._limits = services.pool, services.limits.stated
        # Python runs one thread at a time, so a second `aside` would only slow the rooms down.
        self._in_pool, self._aside = Turns[_Job](self._pool.size), Turns[_Job](1)
        self._open: dict[Hashable, Turn[_Job]] = {}
        self._kept: LRUCache[Hashable, Any] = LRUCache(_KEPT_BYTES, _weight)
        self._asked = 0
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def asked(self) -> int:
        """How many jobs, other than bots' moves, are waiting or under way."""
        return self._asked

    async def run(
        self, function: Callable[..., T], *arguments: Any, room: str = "", key: Hashable = None
    ) -> T:
        """Work in the pool for a client who waits. Raises `Busy` past the client's share."""
        do = partial(self._pool.run, function, *arguments)
        answer: T = await self._ask(self._in_pool, do, room, _question(function, room, key))
        return answer

    async def aside(
        self, function: Callable[..., T], *arguments: Any, room: str = "", key: Hashable = None
    ) -> T:
        """Like `run`, for work on this process's own objects. It slows every room a little."""
        do = partial(self._pool.aside, function, *arguments)
        answer: T = await self._ask(self._aside, do, room, _question(function, room, key))
        return answer

    async def idle(
        self, function: Callable[..., T], *arguments: Any, room: str, key: Hashable
    ) -> T:
        """Like `run`, for work that nobody is waiting for yet. It gets what time is left over."""
        do, question = partial(self._pool.run, function, *arguments), _question(function, room, key)
        answer: T = await self._ask(self._in_pool, do, room, question, attended=lambda: False)
        return answer

    async def move(
        self, function: Callable[..., T], *arguments: Any, room: str, attended: Callable[[], object]
    ) -> T:
        """Think for a bot: early while `attended()`, else last. Never refused: a room has one."""
        job = _Job(partial(self._pool.run, function, *arguments), self._in_pool, None)
        answer: T = await self._wait(self._add(Turn(job, callers.address(), room, attended)))
        return answer

    def warm_up(self) -> None:
        self._pool.warm_up()

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _ask(
        self,
        line: Turns[_Job],
        do: Callable[[], Awaitable[Any]],
        room: str,
        question: Hashable,
        attended: Callable[[], object] | None = None,
    ) -> Any:
        if question in self._kept:
            return self._kept[question]
        if (turn := self._open.get(question)) is None:
            address = callers.address()
            self._check_share(*line.counts(address, room))
            turn = self._add(Turn(_Job(do, line, question), address, room, attended))
        return await self._wait(turn)

    def _check_share(self, of_address: int, of_room: int) -> None:
        # A first job is let in whatever others have queued, or they could shut everybody out.
        limits = self._limits
        if of_room >= limits.jobs_per_room or of_address >= limits.jobs_per_address:
            raise Busy
        if of_address and self._asked >= limits.jobs_in_all:
            raise Busy

    def _add(self, turn: Turn[_Job]) -> Turn[_Job]:
        job = turn.work
        job.line.add(turn)
        self._asked += turn.attended is None
        if job.question is not None:
            self._open[job.question] = turn
        self._start_some(job.line)
        return turn

    def _remove(self, turn: Turn[_Job]) -> None:
        turn.work.line.remove(turn)
        self._asked -= turn.attended is None
        self._open.pop(turn.work.question, None)

    async def _wait(self, turn: Turn[_Job]) -> Any:
        job = turn.work
        job.waiters += 1
        try:
            return await callers.while_connected(job.answer)
        finally:
            job.waiters -= 1
            if not job.waiters and not turn.started:
                self._remove(turn)

    def _start_some(self, line: Turns[_Job]) -> None:
        while turn := line.take():
            task = asyncio.create_task(self._do(turn))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _do(self, turn: Turn[_Job]) -> None:
        """A job that has begun cannot be stopped, so it keeps its worker even if nobody waits."""
        job = turn.work
        try:
            answer = await job.do()
        except Exception as error:
            job.answer.set_exception(error)
            job.answer.exception()  # Or asyncio would log it when nobody is left to hear it.
        else:
            job.answer.set_result(answer)
            self._keep(job.question, answer)
        finally:
            job.answer.cancel()
            self._remove(turn)
        self._start_some(job.line)

    def _keep(self, question: Hashable, answer: Any) -> None:
        if question is not None and _weight(answer) <= _KEPT_BYTES:
            self._kept[question] = answer


def _question(function: Callable[..., Any], room: str, key: Hashable) -> Hashable:
    # Never shared between rooms: a quick answer would tell that somebody holds just this hand.
    return None if key is None else (function, room, key)


def _weight(answer: object) -> int:
    return _BYTES_AN_ANSWER + (len(answer) if isinstance(answer, str | bytes) else 0)
