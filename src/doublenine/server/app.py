"""The ASGI application: routes, middleware, and the start and end of the services."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import sqlalchemy as sa
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Mount

from doublenine.server import schema
from doublenine.server.api import Api
from doublenine.server.headers import SecurityHeaders
from doublenine.server.network import Network
from doublenine.server.origins import Origins
from doublenine.server.pages import Pages
from doublenine.server.pool import ProcessPool
from doublenine.server.proxies import ProxyCheck
from doublenine.server.refusals import Refusals
from doublenine.server.storage.journal import SqlJournal
from doublenine.service.clubs.following import Followers
from doublenine.service.limits import Limits, Meters
from doublenine.service.services import Services


def create_app(
    engine: sa.Engine,
    network: Network | None = None,
    limits: Limits | None = None,
    workers: int | None = None,
) -> Starlette:
    """An application on a database from `open_database`, which it closes when it stops."""
    meters = Meters(limits or Limits())
    reach = network or Network()

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        journal, pool = SqlJournal(engine, meters.stated), ProcessPool(workers)
        services = app.state.services = Services(journal, pool, meters)
        app.state.network = reach
        services.part(Followers).resume(journal.written_since)
        if reach.personal:
            pool.warm_up()
        try:
            yield
        finally:
            await services.close()
            await journal.close()
            await asyncio.to_thread(pool.close)

    return Starlette(
        routes=[
            Mount("/api", Api([*schema.described_routes(), *schema.router.routes])),
            Mount("/", Pages()),
        ],
        middleware=[
            Middleware(ProxyCheck, public_url=reach.public_url),
            Middleware(SecurityHeaders),
            Middleware(Origins, network=reach),
            Middleware(Refusals),
            Middleware(GZipMiddleware, compresslevel=5),
        ],
        lifespan=lifespan,
    )
