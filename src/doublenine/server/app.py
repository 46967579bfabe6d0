"""The ASGI application: routes, middleware, and the start and end of the services."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

import sqlalchemy as sa
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection
from starlette.responses import Response

from doublenine.rules.errors import DominoError
from doublenine.server.guard import Guard, refusal
from doublenine.server.network import Network
from doublenine.server.pages import Pages
from doublenine.server.pool import ProcessPool
from doublenine.server.routes import health, invitation
from doublenine.server.routes.service import service_router, upload_paths
from doublenine.server.schema import with_frames
from doublenine.server.storage.journal import SqlJournal
from doublenine.service.errors import Refused, malformed
from doublenine.service.limits import Limits, Meters
from doublenine.service.protocol.base import Problem
from doublenine.service.services import Services


def create_app(
    engine: sa.Engine,
    network: Network | None = None,
    limits: Limits | None = None,
    workers: int | None = None,
) -> FastAPI:
    """An application on a database from `open_database`, which it closes when it stops."""
    meters = Meters(limits or Limits())
    reach = network or Network()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        journal, pool = SqlJournal(engine, meters.stated), ProcessPool(workers)
        services = app.state.services = Services(journal, pool, meters)
        app.state.network = reach
        if reach.personal:
            pool.warm_up()
        try:
            yield
        finally:
            await services.close()
            await journal.close()
            await asyncio.to_thread(pool.close)

    app = FastAPI(
        title="doublenine",
        version=version("doublenine"),
        openapi_url="/api/openapi.json",
        # FastAPI's own documentation pages load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        responses={"4XX": {"model": Problem}, "5XX": {"model": Problem}},
        generate_unique_id_function=lambda route: route.name,
    )
    for router in (health.router, invitation.router, service_router()):
        app.include_router(router)
    app.mount("/", Pages())
    for kind in (DominoError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _answer_with_a_problem)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guard, meters=meters, network=reach, uploads=upload_paths())
    with_frames(app)
    return app


async def _answer_with_a_problem(connection: HTTPConnection, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        error = malformed(error.errors())
    elif isinstance(error, HTTPException) and error.status_code == 400:
        error = Refused("server.malformed", 400, where="body", reason=error.detail)
    elif isinstance(error, HTTPException):
        error = Refused("server.no_such_route", error.status_code)
    assert isinstance(error, DominoError)
    return refusal(connection, error)
