"""Noticing a proxy that hides who the players are, so that all share one address's limits."""

import logging

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from doublenine.messages import Message
from doublenine.server.connection import host_name_of, host_of
from doublenine.server.network import is_loopback, is_wildcard

_SIGNS = ("forwarded", "via", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")
_logger = logging.getLogger(__name__)


class ProxyCheck:
    """Middleware that logs each kind of fault once. uvicorn has already read X-Forwarded-For."""

    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url or ""
        self._logged: set[str] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if client := scope.get("client"):
            fault = self._fault(HTTPConnection(scope), client[0])
            if fault and fault not in self._logged:
                self._logged.add(fault)
                _logger.warning("%s", Message(f"server.proxy.{fault}", address=client[0]))
        await self._app(scope, receive, send)

    def _fault(self, connection: HTTPConnection, sender: str) -> str | None:
        headers, name = connection.headers, host_name_of(connection)
        if named := headers.getlist("x-forwarded-for"):
            return None if sender in ",".join(named) else "not_believed"
        is_proxied = (
            any(sign in headers for sign in _SIGNS)
            or (is_loopback(sender) and name and not (is_loopback(name) or is_wildcard(name)))
            # This server speaks no HTTPS, so whatever does stands in between.
            or (self._public_url == f"https://{host_of(connection)}")
            or (self._public_url.startswith("https:") and headers.get("origin") == self._public_url)
        )
        return "silent" if is_proxied else None
