"""What every request must pass, and the headers that every response gets."""

import logging
import re
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from doublenine.messages import LANGUAGES
from doublenine.rules.errors import DominoError
from doublenine.server.network import Network, ip_of, is_loopback
from doublenine.service.callers import calling
from doublenine.service.errors import Refused, problem_of, status_of
from doublenine.service.limits import MESSAGE_BYTES, UPLOAD_BYTES, Meters, client_key

_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self'{socket}; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
# A page that is installed from a static site shares its score sheets through any server. Nothing
# here goes by cookies, so another site can do only what a program could.
_OPEN_PATHS = re.compile(r"/api/(health|sheets(/.*)?)")
_OPEN_HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "Accept-Language, Authorization, Content-Type",
    "Access-Control-Expose-Headers": "Content-Disposition, Retry-After",
    "Access-Control-Max-Age": "7200",
}
_HOST_CHARACTERS = set("abcdefghijklmnopqrstuvwxyz0123456789.-_:[]")
_SPOKEN_AS = {"no": "nb", "nn": "nb"}
_logger = logging.getLogger(__name__)


def language_of(connection: HTTPConnection) -> str:
    """`?lang=`, else the first of the browser's languages that we speak."""
    accepted = connection.headers.get("accept-language", "").split(",")
    for tag in (connection.query_params.get("lang", ""), *accepted):
        language = tag.partition(";")[0].partition("-")[0].strip().lower()
        if (language := _SPOKEN_AS.get(language, language)) in LANGUAGES:
            return language
    return "en"


def address_of(connection: HTTPConnection) -> str:
    return client_key(connection.client.host) if connection.client else ""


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


def is_open_to_other_sites(connection: HTTPConnection, network: Network) -> bool:
    return not network.personal and _OPEN_PATHS.fullmatch(connection.scope["path"]) is not None


def check_origin(connection: HTTPConnection, network: Network) -> None:
    """Refuse a page of another site. Programs send no origin, and are let in."""
    if is_open_to_other_sites(connection, network):
        return
    host, origin = host_of(connection), connection.headers.get("origin")
    if origin and origin.lower() not in (f"http://{host}", f"https://{host}", network.public_url):
        raise Refused("server.foreign_origin", 403)
    # Another site can point its own name at this machine, and so pass for the same origin.
    name = host_name_of(connection)
    if network.personal and not (is_loopback(name) or ip_of(name) or name.endswith(".local")):
        raise Refused("server.foreign_origin", 403)


def refusal(connection: HTTPConnection, error: DominoError) -> Response:
    problem = problem_of(error, language_of(connection))
    response = JSONResponse(problem.model_dump(), status_of(error))
    if response.status_code == 429 and "seconds" in (params := dict(error.message.params)):
        response.headers["Retry-After"] = str(params["seconds"])
    return response


class Guard:
    """Middleware for HTTP. Sockets get the same checks in `routes.service` and `sockets`."""

    def __init__(self, app: ASGIApp, meters: Meters, network: Network, uploads: set[str]) -> None:
        self._app = app
        self._uploads = uploads
        self._meters = meters
        self._network = network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        started, is_open = False, is_open_to_other_sites(connection, self._network)

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                _add_headers(MutableHeaders(scope=message), host_of(connection), is_open)
            await send(message)

        try:
            check_origin(connection, self._network)
            if scope["path"].startswith("/api/"):
                self._meters.requests.spend(address_of(connection))
            if is_open and scope["method"] == "OPTIONS":
                return await Response(status_code=204)(scope, receive, send_with_headers)
            limit = UPLOAD_BYTES if scope["path"] in self._uploads else MESSAGE_BYTES
            replay = await _read_body(connection, receive, limit)
            with calling(address_of(connection), hang_up=lambda: _until_gone(receive)):
                await self._app(scope, replay, send_with_headers)
        except Exception as error:
            if started:
                raise
            if not isinstance(error, DominoError):
                _logger.exception("A request failed")
            known = error if isinstance(error, DominoError) else Refused("server.failed", 500)
            await refusal(connection, known)(scope, receive, send_with_headers)


async def _until_gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def _add_headers(headers: MutableHeaders, host: str, is_open: bool) -> None:
    # Older Safari does not take 'self' to cover sockets.
    socket = f" ws://{host} wss://{host}" if host and "[" not in host else ""
    headers.setdefault("Content-Security-Policy", _POLICY.format(socket=socket))
    for name, value in (_HEADERS | _OPEN_HEADERS if is_open else _HEADERS).items():
        headers.setdefault(name, value)


async def _read_body(connection: HTTPConnection, receive: Receive, limit: int) -> Receive:
    """Read the whole body, within its limit, and return a `receive` that gives it again."""
    declared = connection.headers.get("content-length", "")
    size = 0
    messages: list[Message] = []
    while not messages or messages[-1].get("more_body"):
        if declared.isdecimal() and int(declared) > limit:
            raise Refused("server.too_large", 413, limit=limit)
        messages.append(await receive())
        size += len(messages[-1].get("body", b""))
        if size > limit:
            raise Refused("server.too_large", 413, limit=limit)
    messages.reverse()

    async def replay() -> Message:
        return messages.pop() if messages else await receive()

    return replay
