"""A WebSocket that is held to the server's limits."""

from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from doublenine.rules.errors import DominoError
from doublenine.server.connection import address_of, language_of, target_of
from doublenine.service.callers import calling
from doublenine.service.dispatch import check_size, converse, turn_away
from doublenine.service.limits import MESSAGE_BYTES, Meter
from doublenine.service.services import Services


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
        check_size(len(data), MESSAGE_BYTES)
        return data.decode(errors="replace")

    async def send(self, text: str) -> None:
        try:
            await self._websocket.send_text(text)
        except RuntimeError as error:  # The other side closed while this was on its way.
            raise WebSocketDisconnect(1006) from error


async def serve_socket(websocket: WebSocket, services: Services) -> None:
    await websocket.accept()
    limits, address = services.limits, address_of(websocket)
    line = WebSocketLine(websocket, limits.for_one_socket())
    with suppress(WebSocketDisconnect):
        try:
            limits.requests.spend(address)
            with limits.socket(address), calling(address):
                code = await converse(services, target_of(websocket), line)
        except DominoError as error:
            code = await turn_away(line, error)
        with suppress(RuntimeError):
            await websocket.close(code)
