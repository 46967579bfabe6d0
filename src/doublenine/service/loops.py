"""Loops that share the event loop: those of a socket, and long ones that must give way."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from typing import Any, TypeVar

from pydantic import BaseModel

from doublenine.service.journal import Journal
from doublenine.service.protocol.frames import Ack
from doublenine.service.routing import Line

T = TypeVar("T")

_TURN_SECONDS = 0.002


async def paced(items: Iterable[T]) -> AsyncIterator[T]:
    """The items, with a pause for other rooms whenever the work on them has taken a while."""
    began = time.monotonic()
    for item in items:
        yield item
        if time.monotonic() - began > _TURN_SECONDS:
            await asyncio.sleep(0)
            began = time.monotonic()


async def pace(steps: Iterable[None]) -> None:
    """Take all the steps, with those pauses."""
    async for _ in paced(steps):
        pass


async def until_one_ends(*work: Coroutine[Any, Any, None]) -> None:
    """Run a socket's loops together. If any ends it must close, or its client waits for ever."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    # Every error is fetched, or asyncio would log the ones that are not raised.
    for error in [task.exception() for task in ended]:
        if error:
            raise error


async def answer_pings(line: Line) -> None:
    while True:
        await line.receive()
        await line.send(Ack(id=None).model_dump_json())


async def send_news(
    line: Line, journal: Journal, log_id: str, news: Callable[[], Awaitable[BaseModel]]
) -> None:
    """Serve a socket that sends `news()` at once, and again whenever the log has grown."""

    async def push() -> None:
        with journal.watch(log_id) as grown:
            while True:
                grown.clear()
                await line.send((await news()).model_dump_json())
                await grown.wait()

    await until_one_ends(push(), answer_pings(line))
