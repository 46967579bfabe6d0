"""Every HTTP error is answered with a `Problem`."""

import logging

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from doublenine.rules.errors import DominoError
from doublenine.server.connection import language_of
from doublenine.service.dispatch import refusal
from doublenine.service.errors import Refused

_logger = logging.getLogger(__name__)


def refusal_response(connection: HTTPConnection, error: DominoError) -> Response:
    status, reply = refusal(error, language_of(connection))
    return Response(reply.body, status, reply.headers)


class Refusals:
    """Middleware. Starlette's own answers a crash outside all middleware, so without headers."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def send_and_note(message: Message) -> None:
            nonlocal started
            started = True
            await send(message)

        try:
            await self._app(scope, receive, send_and_note)
        except Exception as error:
            if started or scope["type"] != "http":
                raise
            if not isinstance(error, DominoError):
                _logger.exception("A request failed")
            known = error if isinstance(error, DominoError) else Refused("server.failed", 500)
            await refusal_response(HTTPConnection(scope), known)(scope, receive, send)
