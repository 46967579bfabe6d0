"""Answering a request from the routes directly, for a home that has no web framework."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from inspect import Parameter
from typing import Any
from urllib.parse import parse_qsl, unquote

from pydantic import BaseModel, TypeAdapter, ValidationError

from doublenine.rules.errors import DominoError
from doublenine.service import api
from doublenine.service.errors import Refused, malformed, problem_of, status_of
from doublenine.service.limits import MESSAGE_BYTES, UPLOAD_BYTES
from doublenine.service.routing import Given, Line, Reply, Route, refuse
from doublenine.service.services import Services


@dataclass(frozen=True)
class Request:
    method: str
    target: str
    """The path with its query."""
    body: bytes = b""
    lang: str = "en"
    token: str | None = None


async def answer(services: Services, request: Request) -> tuple[int, Reply]:
    """The status and the reply that the server would give."""
    try:
        route, arguments = _call_for(services, request)
        reply = await route.handler(**arguments)
    except DominoError as error:
        return status_of(error), Reply(problem_of(error, request.lang).model_dump_json())
    return route.status, reply if isinstance(reply, Reply) else Reply(reply.model_dump_json())


async def converse(services: Services, target: str, line: Line) -> int:
    """Serve a socket until it ends, and return the code to close it with."""
    try:
        route, arguments = _call_for(services, Request("SOCKET", target, lang=line.lang), line)
        await route.handler(**arguments)
    except DominoError as error:
        await refuse(line, error)
        return 4000 + status_of(error)
    return 1000


def _call_for(
    services: Services, request: Request, line: Line | None = None
) -> tuple[Route, dict[str, Any]]:
    path, _, query = request.target.partition("?")
    route, in_path = _find(request.method, path)
    limit = UPLOAD_BYTES if Given.UPLOAD in route.given.values() else MESSAGE_BYTES
    if len(request.body) > limit:
        raise Refused("server.too_large", 413, limit=limit)
    known = {
        Given.LANG: request.lang,
        Given.TOKEN: request.token,
        Given.ADDRESS: "",
        Given.UPLOAD: request.body,
        Given.LINE: line,
    }
    arguments = route.shared(services)
    in_query = dict(parse_qsl(query, keep_blank_values=True))
    for name, parameter in route.signature.parameters.items():
        if name not in route.given:
            arguments[name] = _read(parameter, in_path, in_query, request.body)
        elif name not in arguments:
            arguments[name] = known[route.given[name]]
    return route, arguments


def _find(method: str, path: str) -> tuple[Route, dict[str, str]]:
    status = 404
    for route in api.routes():
        if found := _pattern(route.path).fullmatch(path):
            if route.method == method:
                return route, {name: unquote(text) for name, text in found.groupdict().items()}
            status = 405
    raise Refused("server.no_such_route", status)


@cache
def _pattern(path: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path))


def _read(
    parameter: Parameter, in_path: Mapping[str, str], in_query: Mapping[str, str], body: bytes
) -> Any:
    kind, name = parameter.annotation, parameter.name
    where: tuple[str, ...] = ("path" if name in in_path else "query", name)
    try:
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            where = ("body",)
            return kind.model_validate_json(body)
        if (text := in_path.get(name, in_query.get(name))) is not None:
            return _adapter(kind).validate_python(text)
    except ValidationError as error:
        fault = error.errors()[0]
        raise malformed([{**fault, "loc": (*where, *fault["loc"])}]) from error
    if parameter.default is Parameter.empty:
        raise malformed([{"loc": where, "msg": "Field required"}])
    return parameter.default


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
