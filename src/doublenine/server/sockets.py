"""A WebSocket that is held to the server's limits."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from doublenine.rules.errors import DominoError
from doublenine.server.guard import address_of, check_origin, language_of
from doublenine.server.services import AllServices
from doublenine.service.errors import Refused, problem_of, status_of
from doublenine.service.limits import MESSAGE_BYTES, Meter
from doublenine.service.protocol.commands import Refusal


class Line:
    def __init__(self, websocket: WebSocket, meter: Meter) -> None:
        self._websocket = websocket
        self._meter = meter
        self.lang = language_of(websocket)

    async def receive(self) -> str:
        """The next frame. One that is too large or too soon ends the connection."""
        message = await self._websocket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect(message.get("code", 1006))
        self._meter.spend("")
        data: bytes = message.get("bytes") or (message.get("text") or "").encode()
        if len(data) > MESSAGE_BYTES:
            raise Refused("server.too_large", 413, limit=MESSAGE_BYTES)
        return data.decode(errors="replace")

    async def send(self, text: str) -> None:
        try:
            await self._websocket.send_text(text)
        except RuntimeError as error:  # The other side closed while this was on its way.
            raise WebSocketDisconnect(1006) from error

    async def refuse(self, error: DominoError, request: int | None = None) -> None:
        frame = Refusal(id=request, problem=problem_of(error, self.lang))
        await self.send(frame.model_dump_json())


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


@asynccontextmanager
async def accepted(websocket: WebSocket, services: AllServices) -> AsyncIterator[Line]:
    """Accept a socket. A `DominoError` is sent, and closes it with 4000 plus its HTTP status."""
    check_origin(websocket, services.network)
    await websocket.accept()
    line = Line(websocket, services.limits.for_one_socket())
    address = address_of(websocket)
    with suppress(WebSocketDisconnect):
        try:
            services.limits.requests.spend(address)
            with services.limits.socket(address):
                yield line
        except DominoError as error:
            await line.refuse(error)
            with suppress(RuntimeError):
                await websocket.close(4000 + status_of(error))
