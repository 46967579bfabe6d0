"""For whom the code now running works. A transport says so, and the job queue asks."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar

from doublenine.service.errors import Refused

T = TypeVar("T")
HangUp = Callable[[], Coroutine[Any, Any, object]]


@dataclass(frozen=True)
class _Caller:
    address: str = ""
    task: object = None
    hang_up: HangUp | None = None


_NOBODY = _Caller()
_caller = ContextVar("caller", default=_NOBODY)


@contextmanager
def calling(address: str, hang_up: HangUp | None = None) -> Iterator[None]:
    """Count this task's jobs against `address`, and those of the tasks that it starts.

    So a room's bots count against whoever had it loaded. `hang_up` returns once the client is gone.
    """
    token = _caller.set(_Caller(address, asyncio.current_task(), hang_up))
    try:
        yield
    finally:
        _caller.reset(token)


def address() -> str:
    return _caller.get().address


async def while_connected(answer: asyncio.Future[T]) -> T:
    """Wait for the answer, but refuse once the client has hung up. The future is left as it is.

    A handler is stopped only here, and never halfway through storing something.
    """
    caller = _caller.get()
    if caller.hang_up is None or caller.task is not asyncio.current_task():
        await asyncio.wait([answer])
        return answer.result()
    gone = asyncio.create_task(caller.hang_up())
    try:
        either: list[asyncio.Future[Any]] = [answer, gone]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
    finally:
        gone.cancel()
    if not answer.done():
        raise Refused("server.hung_up", 400)
    return answer.result()
