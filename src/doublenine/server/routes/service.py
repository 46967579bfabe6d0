"""The service's routes, as FastAPI's."""

import gzip
from collections.abc import Awaitable, Callable
from inspect import Parameter
from typing import Any

from fastapi import APIRouter, Request, Response, WebSocket

from doublenine.server.guard import check_origin
from doublenine.server.routes.depends import Address, Lang, Token, Upload
from doublenine.server.sockets import accepted
from doublenine.service import api
from doublenine.service.errors import Refused
from doublenine.service.jobs import Jobs
from doublenine.service.routing import Given, Reply, Route

_LONG_FILE_BYTES = 50_000
_DEPENDENCIES = {Given.LANG: Lang, Given.TOKEN: Token, Given.ADDRESS: Address, Given.UPLOAD: Upload}


def service_router() -> APIRouter:
    router = APIRouter()
    for route in api.routes():
        if route.method == "SOCKET":
            router.add_api_websocket_route(route.path, _socket_endpoint(route))
        else:
            router.add_api_route(route.path, _endpoint(route), **_described(route))
    return router


def upload_paths() -> set[str]:
    return {route.path for route in api.routes() if Given.UPLOAD in route.given.values()}


def _endpoint(route: Route) -> Callable[..., Awaitable[Any]]:
    async def endpoint(connection: Request, **arguments: Any) -> Any:
        reply = await route.handler(**route.shared(connection.app.state.services), **arguments)
        if isinstance(reply, Reply):
            return await _response(connection, reply, route.status)
        return reply

    return _signed(endpoint, route, Request)


async def _response(request: Request, reply: Reply, status: int) -> Response:
    """Compressing a long file is a job too, done once for all who are downloading it."""
    body = reply.body
    is_long = reply.filename and len(body) > _LONG_FILE_BYTES
    if not (is_long and "gzip" in request.headers.get("accept-encoding", "")):
        return Response(body, status, reply.headers)
    jobs = request.app.state.services.part(Jobs)
    packed = await jobs.aside(_compressed, body, room="download", key=(len(body), hash(body)))
    return Response(
        packed, status, {**reply.headers, "Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    )


def _compressed(body: str | bytes) -> bytes:
    return gzip.compress(body.encode() if isinstance(body, str) else body, compresslevel=5)


def _socket_endpoint(route: Route) -> Callable[..., Awaitable[Any]]:
    async def endpoint(connection: WebSocket, **arguments: Any) -> None:
        state = connection.app.state
        try:
            check_origin(connection, state.network)
        except Refused:
            # This is a 403 on every version of Starlette and uvicorn; a response of our own is not.
            await connection.close()
            return
        async with accepted(connection, state.services.limits) as line:
            arguments |= {name: line for name, mark in route.given.items() if mark is Given.LINE}
            await route.handler(**route.shared(state.services), **arguments)

    return _signed(endpoint, route, WebSocket)


def _signed(endpoint: Any, route: Route, connection: type) -> Callable[..., Awaitable[Any]]:
    """FastAPI reads what to pass from a signature: the handler's, in FastAPI's own terms."""
    parameters = [Parameter("connection", Parameter.KEYWORD_ONLY, annotation=connection)]
    for name, parameter in route.signature.parameters.items():
        kind = _DEPENDENCIES.get(route.given[name]) if name in route.given else parameter.annotation
        if kind:
            parameters.append(parameter.replace(kind=Parameter.KEYWORD_ONLY, annotation=kind))
    endpoint.__signature__ = route.signature.replace(parameters=parameters)
    endpoint.__name__, endpoint.__doc__ = route.handler.__name__, route.handler.__doc__
    signed: Callable[..., Awaitable[Any]] = endpoint
    return signed


def _described(route: Route) -> dict[str, Any]:
    details: dict[str, Any] = {"methods": [route.method], "status_code": route.status}
    if isinstance(route.takes, str):
        details["openapi_extra"] = {"requestBody": {"required": True, **_file(route.takes)}}
    if isinstance(route.gives, str):
        responses = {route.status: _file(route.gives)}
        details |= {"response_class": Response, "response_model": None, "responses": responses}
    elif route.gives:
        details["response_model"] = route.gives
    return details


def _file(media_type: str) -> dict[str, Any]:
    return {"content": {media_type: {"schema": {"type": "string"}}}}
