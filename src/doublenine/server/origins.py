"""Which sites' pages may call this server."""

import re

from starlette.middleware.cors import CORSMiddleware
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from doublenine.server.connection import host_name_of, host_of
from doublenine.server.network import Network, ip_of, is_loopback
from doublenine.server.refusals import refusal_response
from doublenine.service.errors import Refused

# A page that is installed from a static site shares its score sheets through any server, and moves
# a club to one. Nothing here goes by cookies, so another site can do only what a program could.
_OPEN_PATHS = re.compile(r"/api/(health|sheets(/.*)?|clubs/\w+(/backup)?)")


class Origins:
    """Middleware that refuses a page of another site. Programs send no origin, and are let in."""

    def __init__(self, app: ASGIApp, network: Network) -> None:
        self._app = app
        self._network = network
        self._open_to_all = CORSMiddleware(
            app,
            allow_origins=["*"],
            allow_methods=["GET", "POST"],
            allow_headers=["Authorization"],
            expose_headers=["Content-Disposition", "Retry-After"],
            max_age=7200,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app if scope["type"] == "lifespan" else self._app_for(HTTPConnection(scope))
        await app(scope, receive, send)

    def _app_for(self, connection: HTTPConnection) -> ASGIApp:
        if not self._network.personal and _OPEN_PATHS.fullmatch(connection.scope["path"]):
            return self._open_to_all
        if self._is_ours(connection):
            return self._app
        if connection.scope["type"] == "websocket":
            # This is a 403 on every version of Starlette and uvicorn; a response of our own is not.
            return WebSocketClose()
        return refusal_response(connection, Refused("server.foreign_origin", 403))

    def _is_ours(self, connection: HTTPConnection) -> bool:
        host, origin = host_of(connection), connection.headers.get("origin", "").lower()
        if origin and origin not in (f"http://{host}", f"https://{host}", self._network.public_url):
            return False
        if not self._network.personal:
            return True
        # Another site can point its own name at this machine, and so pass for the same origin.
        name = host_name_of(connection)
        return is_loopback(name) or ip_of(name) is not None or name.endswith(".local")
