"""Uvicorn's WebSocket connection, made cheaper for a server that holds thousands.

Waking up and making system calls cost a server more than the game does. So frames are written in
batches, and only silent clients are pinged, all at the same moments.
"""

import asyncio
import math
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

# Together with one tick, these notice a network that has died in silence within ten seconds.
QUIET_SECONDS = 4.5
ANSWER_SECONDS = 4.5
_TICK_SECONDS = 0.5
_MOST_GATHERED_BYTES = 32_000


class _Gathering:
    """A transport that sends all that is written in one turn of the loop as one piece."""

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport, self._loop = transport, loop
        self._gathered = b""

    def write(self, data: bytes) -> None:
        if not self._gathered:
            self._loop.call_soon(self._flush)
        self._gathered += data
        # Only the real transport can hold back a sender whose client does not read.
        if len(self._gathered) > _MOST_GATHERED_BYTES:
            self._flush()

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def _flush(self) -> None:
        data, self._gathered = self._gathered, b""
        if data and not self._transport.is_closing():
            self._transport.write(data)


class WebSocketProtocol(WebSocketsSansIOProtocol):
    """Use it with uvicorn's own pings turned off."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport = cast(asyncio.Transport, _Gathering(self.transport, self.loop))
        self._heard_at = self.loop.time()
        self._is_pinged = False
        self._check_at(self._heard_at + QUIET_SECONDS)

    def data_received(self, data: bytes) -> None:
        self._heard_at, self._is_pinged = self.loop.time(), False
        super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_check.cancel()
        super().connection_lost(exc)

    def _check_at(self, when: float) -> None:
        tick = math.ceil(when / _TICK_SECONDS) * _TICK_SECONDS
        self._next_check = self.loop.call_at(tick, self._check)

    def _check(self) -> None:
        now = self.loop.time()
        if self._is_pinged:
            self.transport.abort()
        elif now < self._heard_at + QUIET_SECONDS - _TICK_SECONDS / 2:
            self._check_at(self._heard_at + QUIET_SECONDS)
        else:
            if self.conn.state is State.OPEN:
                self.conn.send_ping(b"")
                self.transport.write(b"".join(self.conn.data_to_send()))
            self._is_pinged = True
            self._check_at(now + ANSWER_SECONDS - _TICK_SECONDS / 2)
