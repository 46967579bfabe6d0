"""A WebSocket that is held to the server's limits."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from doublenine.rules.errors import DominoError
from doublenine.server.guard import address_of, language_of
from doublenine.service.callers import calling
from doublenine.service.errors import Refused, status_of
from doublenine.service.limits import MESSAGE_BYTES, Meter, Meters
from doublenine.service.routing import refuse


class WebSocketLine:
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


@asynccontextmanager
async def accepted(websocket: WebSocket, limits: Meters) -> AsyncIterator[WebSocketLine]:
    """Accept a socket. A `DominoError` is sent, and closes it with 4000 plus its HTTP status."""
    await websocket.accept()
    line = WebSocketLine(websocket, limits.for_one_socket())
    address = address_of(websocket)
    with suppress(WebSocketDisconnect):
        try:
            limits.requests.spend(address)
            with limits.socket(address), calling(address):
                yield line
        except DominoError as error:
            await refuse(line, error)
            with suppress(RuntimeError):
                await websocket.close(4000 + status_of(error))
