"""What a request says about its sender: language, token, address, and the host that it asked."""

from typing import Annotated
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from werkzeug.http import parse_accept_header

from doublenine.messages import LANGUAGES
from doublenine.server.network import Network, is_loopback
from doublenine.service.limits import client_key
from doublenine.service.routing import Given

Connection = Annotated[HTTPConnection, Given.CONNECTION]
"""A parameter of a route that only the server has."""

_HOST_CHARACTERS = set("abcdefghijklmnopqrstuvwxyz0123456789.-_:[]")
_SPOKEN_AS = {"no": "nb", "nn": "nb"}


def language_of(connection: HTTPConnection) -> str:
    """`?lang=`, else the language that the browser likes best among those that we speak."""
    accepted = parse_accept_header(connection.headers.get("accept-language"))
    ranked = (tag for tag, quality in accepted if quality)
    for tag in (connection.query_params.get("lang", ""), *ranked):
        language = tag.partition("-")[0].lower()
        if (language := _SPOKEN_AS.get(language, language)) in LANGUAGES:
            return language
    return "en"


def token_of(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None


def target_of(connection: HTTPConnection) -> str:
    """The path and the query, still escaped."""
    path, query = connection.scope["raw_path"], connection.scope["query_string"]
    return b"?".join([path, query]).decode(errors="replace")


def address_of(connection: HTTPConnection) -> str:
    return client_key(connection.client.host) if connection.client else ""


def network_of(connection: HTTPConnection) -> Network:
    network: Network = connection.app.state.network
    return network


def host_of(connection: HTTPConnection) -> str:
    """The Host header, or nothing if it is no host."""
    host = connection.headers.get("host", "").lower()
    return host if _HOST_CHARACTERS.issuperset(host) else ""


def host_name_of(connection: HTTPConnection) -> str:
    try:
        return urlsplit(f"//{host_of(connection)}").hostname or ""
    except ValueError:
        return ""


def is_from_this_machine(connection: HTTPConnection) -> bool:
    forwarded = any(name in connection.headers for name in ("forwarded", "x-forwarded-for"))
    local = connection.client is not None and is_loopback(connection.client.host)
    return local and not forwarded and is_loopback(host_name_of(connection))
