"""Answering a request from the routes. The server and the device both come through here."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, unquote

from pydantic import ValidationError

from doublenine.rules.errors import DominoError
from doublenine.service import api, callers
from doublenine.service.errors import Refused, malformed, problem_of, status_of
from doublenine.service.routing import Given, Input, Line, Reply, Route, refuse
from doublenine.service.services import Services


@dataclass(frozen=True)
class Request:
    method: str
    target: str
    """The path with its query."""
    body: bytes = b""
    lang: str = "en"
    token: str | None = None
    connection: object = None
    """The transport's own account of the request, for the routes that only it has."""


async def answer(
    services: Services, request: Request, route: Route | None = None
) -> tuple[int, Reply]:
    """The status and the reply. A transport that has already found the `route` passes it."""
    try:
        route = route or find(request.method, request.target, api.routes())
        reply = await route.handler(**_arguments(route, services, request))
    except DominoError as error:
        return refusal(error, request.lang)
    return route.status, reply if isinstance(reply, Reply) else Reply(reply.model_dump_json())


async def converse(services: Services, target: str, line: Line) -> int:
    """Serve a socket until it ends, and return the code to close it with."""
    try:
        route = find("SOCKET", target, api.routes())
        request = Request("SOCKET", target, lang=line.lang)
        await route.handler(**_arguments(route, services, request, line))
    except DominoError as error:
        return await turn_away(line, error)
    return 1000


def refusal(error: DominoError, lang: str) -> tuple[int, Reply]:
    status = status_of(error)
    wait: Any = error.message.params.get("seconds") if status == 429 else None
    return status, Reply(problem_of(error, lang).model_dump_json(), retry_after=wait)


async def turn_away(line: Line, error: DominoError) -> int:
    """Say why a socket ends, and return the code to close it with."""
    await refuse(line, error)
    return 4000 + status_of(error)


def find(method: str, target: str, routes: Iterable[Route]) -> Route:
    path, status = target.partition("?")[0], 404
    for route in routes:
        if route.pattern.fullmatch(path):
            if route.method == method:
                return route
            status = 405
    raise Refused("server.no_such_route", status)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refused("server.too_large", 413, limit=limit)


def _arguments(
    route: Route, services: Services, request: Request, line: Line | None = None
) -> dict[str, Any]:
    check_size(len(request.body), route.most_bytes)
    known = {
        Given.LANG: request.lang,
        Given.TOKEN: request.token,
        Given.ADDRESS: callers.address(),
        Given.UPLOAD: request.body,
        Given.LINE: line,
        Given.CONNECTION: request.connection,
    }
    path, _, query = request.target.partition("?")
    texts = dict(parse_qsl(query, keep_blank_values=True))
    if found := route.pattern.fullmatch(path):
        texts |= {name: unquote(text) for name, text in found.groupdict().items()}
    return {
        **route.shared(services),
        **{name: known[mark] for name, mark in route.given.items() if mark in known},
        **{each.name: _read(each, texts.get(each.name), request.body) for each in route.inputs},
    }


def _read(wanted: Input, text: str | None, body: bytes) -> Any:
    where = ("body",) if wanted.place == "body" else (wanted.place, wanted.name)
    try:
        if wanted.place == "body":
            return wanted.adapter.validate_json(body)
        if text is not None:
            return wanted.adapter.validate_python(text)
    except ValidationError as error:
        fault = error.errors()[0]
        raise malformed([{**fault, "loc": (*where, *fault["loc"])}]) from error
    if wanted.required:
        raise malformed([{"loc": where, "msg": "Field required"}])
    return wanted.default
