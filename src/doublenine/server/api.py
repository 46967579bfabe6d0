"""The service's dispatcher as an ASGI application."""

import gzip
from contextlib import suppress

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from doublenine.server.connection import address_of, language_of, target_of, token_of
from doublenine.server.sockets import serve_socket
from doublenine.service import dispatch
from doublenine.service.callers import calling
from doublenine.service.jobs import Jobs
from doublenine.service.routing import Reply, Route
from doublenine.service.services import Services

_LONG_FILE_BYTES = 50_000


class Api:
    def __init__(self, routes: list[Route]) -> None:
        self._routes = routes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        services: Services = scope["app"].state.services
        if scope["type"] == "websocket":
            await serve_socket(WebSocket(scope, receive, send), services)
            return
        with suppress(ClientDisconnect):
            response = await self._answer(Request(scope, receive), services)
            await response(scope, receive, send)

    async def _answer(self, http: Request, services: Services) -> Response:
        address, target = address_of(http), target_of(http)
        services.limits.requests.spend(address)
        route = dispatch.find(http.method, target, self._routes)
        body = await _body(http, route.most_bytes)
        asked = dispatch.Request(http.method, target, body, language_of(http), token_of(http), http)
        with calling(address, hang_up=lambda: _until_gone(http)):
            status, reply = await dispatch.answer(services, asked, route)
            return await _response(http, services, status, reply)


async def _body(http: Request, limit: int) -> bytes:
    declared = http.headers.get("content-length", "")
    dispatch.check_size(int(declared) if declared.isdecimal() else 0, limit)
    body = bytearray()
    async for chunk in http.stream():
        body += chunk
        dispatch.check_size(len(body), limit)
    return bytes(body)


async def _until_gone(http: Request) -> None:
    while (await http.receive())["type"] != "http.disconnect":
        pass


async def _response(http: Request, services: Services, status: int, reply: Reply) -> Response:
    """Compressing a long file is a job too, done once for all who are downloading it."""
    body = reply.body
    is_long = reply.filename and len(body) > _LONG_FILE_BYTES
    if not (is_long and "gzip" in http.headers.get("accept-encoding", "")):
        return Response(body, status, reply.headers)
    jobs = services.part(Jobs)
    packed = await jobs.aside(_compressed, body, room="download", key=(len(body), hash(body)))
    return Response(
        packed, status, {**reply.headers, "Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    )


def _compressed(body: str | bytes) -> bytes:
    return gzip.compress(body.encode() if isinstance(body, str) else body, compresslevel=5)
