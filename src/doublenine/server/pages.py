"""The app's files, and its one page at every address that is not the API's."""

import asyncio
import gzip
import mimetypes
import os
import threading
import time
from concurrent.futures import Future
from functools import lru_cache
from pathlib import Path, PurePosixPath

from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

from doublenine.messages import Message
from doublenine.server.bundle import Bundle, bundle_of, compiled_kernel
from doublenine.server.connection import language_of
from doublenine.service.errors import Refused

# Windows would take these from its registry, where scripts are often plain text.
_TEXTS = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
# A worker takes its policy from its own script, so no page need be let compile WebAssembly.
_WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'"
_KERNEL_PATIENCE_SECONDS = 2


def client_folder() -> Path:
    return Path(os.environ.get("DOUBLENINE_STATIC") or Path(__file__).with_name("static"))


def client_is_built() -> bool:
    return (client_folder() / "index.html").is_file()


class Pages:
    def __init__(self) -> None:
        self._kernel: Future[bytes] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await WebSocketClose()(scope, receive, send)
        else:
            await (await self._answer(Request(scope)))(scope, receive, send)

    async def _answer(self, request: Request) -> Response:
        path = request.scope["path"].removeprefix("/")
        if request.method not in ("GET", "HEAD"):
            raise Refused("server.no_such_route", 405)
        if not client_is_built():
            return PlainTextResponse(Message("server.no_client").render(language_of(request)), 503)
        bundle = await asyncio.to_thread(_current_bundle)
        if not PurePosixPath(path).suffix:
            path = "index.html"
        if path == bundle.kernel:
            return await self._kernel_or_later()
        if path not in bundle.files:
            raise Refused("server.no_such_route", 404)
        zipped = "gzip" in request.headers.get("accept-encoding", "")
        return await asyncio.to_thread(_file, bundle, path, zipped)

    async def _kernel_or_later(self) -> Response:
        """The first request starts the compiler, and a proxy would not wait for it to end."""
        if self._kernel is None:
            self._kernel = Future()
            # A daemon, or the server could not stop until the compiler had.
            threading.Thread(target=_compile, args=[self._kernel], daemon=True).start()
        compiling, until = self._kernel, time.monotonic() + _KERNEL_PATIENCE_SECONDS
        while not compiling.done():
            if time.monotonic() > until:
                return Response(status_code=503, headers={"Retry-After": "1"})
            await asyncio.sleep(0.05)
        return Response(compiling.result(), 200, _caching("assets/"), "application/wasm")


def _compile(kernel: Future[bytes]) -> None:
    try:
        kernel.set_result(compiled_kernel())
    except Exception as error:
        kernel.set_exception(error)


def _current_bundle() -> Bundle:
    folder = client_folder()
    return _bundle(folder, max(path.stat().st_mtime_ns for path in folder.iterdir()))


@lru_cache(maxsize=1)
def _bundle(folder: Path, _built_at: int) -> Bundle:
    return bundle_of(folder, server=True)


def _file(bundle: Bundle, path: str, zipped: bool) -> Response:
    headers, file = _caching(path), bundle.files[path]
    if path.startswith("assets/worker-"):
        headers["Content-Security-Policy"] = _WORKER_POLICY
    if text := _TEXTS.get(PurePosixPath(path).suffix):
        headers["Vary"] = "Accept-Encoding"
        if zipped:
            headers["Content-Encoding"] = "gzip"
        content = bundle.read(path)
        return Response(_zipped(content) if zipped else content, 200, headers, text)
    kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
    if isinstance(file, bytes):
        return Response(file, 200, headers, kind)
    return FileResponse(file, 200, headers, kind)


def _caching(path: str) -> dict[str, str]:
    lasting = path.startswith("assets/")
    return {"Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache"}


@lru_cache(maxsize=32)
def _zipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)
