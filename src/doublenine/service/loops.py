"""Running a socket's loops side by side."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from doublenine.service.protocol.frames import Ack
from doublenine.service.routing import Line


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
