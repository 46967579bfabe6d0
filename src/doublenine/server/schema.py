"""The OpenAPI schema, socket frames included. `python -m doublenine.server.schema` prints it."""

import json
from functools import cache
from typing import Any

import sqlalchemy as sa
from fastapi import APIRouter, FastAPI
from fastapi.openapi.utils import get_openapi

from doublenine.service import api


def with_frames(app: FastAPI) -> None:
    """OpenAPI has no sockets, so each is described as a webhook: a frame in, and frames out."""
    sockets = APIRouter()
    for route in (route for route in api.routes() if route.method == "SOCKET"):

        def frames(frame: Any) -> None:
            """A WebSocket. The body is a client's frame, and the response is the server's."""

        frames.__annotations__["frame"] = route.takes
        name = f"{route.path.split('/')[2]}_socket"
        sockets.post(route.path, response_model=route.gives, name=name, operation_id=name)(frames)

    @cache
    def openapi() -> dict[str, Any]:
        return get_openapi(
            title=app.title, version=app.version, routes=app.routes, webhooks=sockets.routes
        )

    app.openapi = openapi  # type: ignore[method-assign]


if __name__ == "__main__":
    from doublenine.server.app import create_app

    print(json.dumps(create_app(sa.create_engine("sqlite://")).openapi(), indent=1))
