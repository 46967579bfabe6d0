"""The built client: its files, and its one page at every address that is not the API's."""

import os
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

from doublenine.messages import Message
from doublenine.server.guard import language_of

# Windows takes these from its registry, where scripts are often plain text.
_MEDIA_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}


def client_folder() -> Path:
    return Path(os.environ.get("DOUBLENINE_STATIC") or Path(__file__).with_name("static"))


def client_is_built() -> bool:
    return (client_folder() / "index.html").is_file()


class Pages(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=client_folder(), check_dir=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await WebSocketClose()(scope, receive, send)
        elif scope["path"].startswith("/api/"):
            raise HTTPException(404)
        elif client_is_built():
            await super().__call__(scope, receive, send)
        else:
            text = Message("server.no_client").render(language_of(HTTPConnection(scope)))
            await PlainTextResponse(text, 503)(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        file = Path(path)
        response = await super().get_response(path if file.suffix else "index.html", scope)
        # Vite names its assets by their content, so they never change.
        lasting = file.suffix and file.parts[0] == "assets"
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-cache"
        if file.suffix in _MEDIA_TYPES:
            response.headers["Content-Type"] = _MEDIA_TYPES[file.suffix]
        return response
