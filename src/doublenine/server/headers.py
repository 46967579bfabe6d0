"""The security headers that every response gets, unless it has its own."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from doublenine.server.connection import host_of

_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self'{socket}; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                _add(MutableHeaders(scope=message), host_of(HTTPConnection(scope)))
            await send(message)

        await self._app(scope, receive, send_with_headers)


def _add(headers: MutableHeaders, host: str) -> None:
    # Older Safari does not take 'self' to cover sockets.
    socket = f" ws://{host} wss://{host}" if host and "[" not in host else ""
    headers.setdefault("Content-Security-Policy", _POLICY.format(socket=socket))
    for name, value in _HEADERS.items():
        headers.setdefault(name, value)
