"""Running the application under uvicorn, on a socket that is already bound."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from doublenine.server.network import Network
from doublenine.server.websocket_protocol import WebSocketProtocol
from doublenine.service.limits import MESSAGE_BYTES

_ON_WINDOWS = sys.platform == "win32"
_MOST_SELECTED = 480


class _WithinSelect(H11Protocol):
    """Hangs up on a caller too many: on Windows, more than 512 sockets would end the loop."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > _MOST_SELECTED:
            transport.abort()


class _Listener(uvicorn.Server):
    """One more listening socket for an application that another server has started."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class Server(uvicorn.Server):
    """Calls `started` once it answers, and can take on more listening sockets while it runs."""

    def __init__(self, app: ASGIApp, network: Network, started: Callable[[], object]) -> None:
        super().__init__(_config(app, lifespan=True))
        self._app = app
        self._on_start = started
        self._others: list[tuple[_Listener, asyncio.Task[None]]] = []
        network.serve_also = self._serve_also

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for other, _ in self._others:
            other.should_exit = True
        await asyncio.gather(*(task for _, task in self._others))
        await super().shutdown(sockets)

    async def _serve_also(self, listener: socket.socket) -> None:
        other = _Listener(_config(self._app, lifespan=False))
        self._others.append((other, asyncio.create_task(other.serve([listener]))))


def collect_garbage_seldom() -> None:
    # A collection stops every room at once, so the young ones are kept small and the full ones
    # rare, and none looks at the modules.
    gc.freeze()
    gc.set_threshold(1000, 1, 1500)


def run(
    app: ASGIApp, network: Network, listener: socket.socket, started: Callable[[], object]
) -> None:
    """Serve until Ctrl-C or a signal to stop."""
    # A commit takes the interpreter's lock back several times, and by default waits 5 ms for each.
    sys.setswitchinterval(0.0005)
    collect_garbage_seldom()
    # Once it has stopped, uvicorn raises the signal again, and that would skip Python's clean-up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        Server(app, network, started).run([listener])


def _config(app: ASGIApp, *, lifespan: bool) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="on" if lifespan else "off",
        # The usual loop on Windows stops listening after one caller's reset (CPython issue 93821).
        loop="asyncio:SelectorEventLoop" if _ON_WINDOWS else "auto",
        http=_WithinSelect if _ON_WINDOWS else "auto",
        # Its own would close every log handler of the program that runs the server.
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws=WebSocketProtocol,
        # Above our own limit, so that a frame a little too large is told why.
        ws_max_size=4 * MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=None,
        timeout_graceful_shutdown=3,
    )
