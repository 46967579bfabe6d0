"""What a route can ask for by annotating a parameter."""

from typing import Annotated

from fastapi import Depends, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from doublenine.server.guard import address_of, language_of
from doublenine.server.network import Network

_bearer = HTTPBearer(auto_error=False, description="The token of a ticket.")

# These are all async so that FastAPI calls them in place, and not on a thread.


async def _network(connection: HTTPConnection) -> Network:
    network: Network = connection.app.state.network
    return network


async def _upload(request: Request) -> bytes:
    return await request.body()


async def _language(
    connection: HTTPConnection,
    lang: Annotated[str | None, Query(description="en, nb or es; else Accept-Language.")] = None,
) -> str:
    return language_of(connection)


async def _token(
    credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> str | None:
    return credentials.credentials if credentials else None


async def _address(connection: HTTPConnection) -> str:
    return address_of(connection)


Reach = Annotated[Network, Depends(_network)]
Upload = Annotated[bytes, Depends(_upload)]
Lang = Annotated[str, Depends(_language)]
Token = Annotated[str | None, Depends(_token)]
Address = Annotated[str, Depends(_address)]
