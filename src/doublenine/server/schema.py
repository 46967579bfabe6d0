"""The OpenAPI schema of the routes. `python -m doublenine.server.schema` prints it."""

import inspect
import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from doublenine.server.routes import health, invitation
from doublenine.service import api
from doublenine.service.protocol.base import Problem
from doublenine.service.routing import Given, Reply, Route, Router

Json = dict[str, Any]

router = Router()

_LANG = {
    "name": "lang",
    "in": "query",
    "description": "en, nb or es; else Accept-Language.",
    "schema": {"type": "string"},
}
_BEARER = {"type": "http", "scheme": "bearer", "description": "The token of a ticket."}
_SOCKET = "A WebSocket. The body is a client's frame, and the response is the server's."


def described_routes() -> list[Route]:
    return [*health.router.routes, *invitation.router.routes, *api.routes()]


@router.get("/openapi.json")
async def read_schema() -> Reply:
    return Reply(_schema_text())


@cache
def _schema_text() -> str:
    routes = described_routes()
    shapes = [
        ((number, role), mode, adapter)
        for number, route in enumerate(routes)
        for role, mode, adapter in _shapes(route)
    ]
    found, shared = TypeAdapter.json_schemas(shapes, ref_template="#/components/schemas/{model}")
    document: Json = {
        "openapi": "3.1.0",
        "info": {"title": "doublenine", "version": health.VERSION},
        "paths": {},
        # OpenAPI has no sockets, so each is described as a webhook: a frame in, and frames out.
        "webhooks": {},
        "components": {"schemas": shared["$defs"], "securitySchemes": {"HTTPBearer": _BEARER}},
    }
    for number, route in enumerate(routes):
        schemas = {role: schema for ((of, role), _), schema in found.items() if of == number}
        if route.method == "SOCKET":
            operation = {**_operation(route, schemas), "description": _SOCKET}
            document["webhooks"][route.path] = {"post": operation}
        else:
            methods = document["paths"].setdefault(route.path, {})
            methods[route.method.lower()] = _operation(route, schemas)
    return json.dumps(document)


def _shapes(route: Route) -> Iterator[tuple[str, JsonSchemaMode, TypeAdapter[Any]]]:
    """Each type that a route reads or writes as JSON, under a parameter's name or its role."""
    for each in route.inputs:
        yield "<body>" if each.place == "body" else each.name, "validation", each.adapter
    if isinstance(route.takes, type):
        yield "<body>", "validation", TypeAdapter(route.takes)
    if not isinstance(route.gives, str):
        gives = route.gives or route.signature.return_annotation
        yield "<reply>", "serialization", TypeAdapter(gives)
    yield "<problem>", "serialization", TypeAdapter(Problem)


def _operation(route: Route, schemas: dict[str, Json]) -> Json:
    def content(role: str, media_type: object = None) -> Json:
        if isinstance(media_type, str):
            return {"content": {media_type: {"schema": {"type": "string", "format": "binary"}}}}
        return {"content": {"application/json": {"schema": schemas[role]}}}

    parameters = [
        {
            "name": each.name,
            "in": each.place,
            "required": each.required,
            "schema": schemas[each.name] | ({} if each.required else {"default": each.default}),
        }
        for each in route.inputs
        if each.place != "body"
    ]
    refused = {"description": "Refused", **content("<problem>")}
    operation: Json = {
        "operationId": route.handler.__name__,
        "parameters": parameters + [_LANG] * (Given.LANG in route.given.values()),
        "responses": {
            route.status: {"description": "Done", **content("<reply>", route.gives)},
            "4XX": refused,
            "5XX": refused,
        },
    }
    if description := inspect.getdoc(route.handler):
        operation["description"] = description
    if route.takes or "<body>" in schemas:
        operation["requestBody"] = {"required": True, **content("<body>", route.takes)}
    if Given.TOKEN in route.given.values():
        operation["security"] = [{"HTTPBearer": []}, {}]
    return operation


if __name__ == "__main__":
    print(_schema_text())
