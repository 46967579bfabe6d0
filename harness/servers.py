"""Real server processes on loopback, and a small client, for the benchmarks and the tests."""

import asyncio
import itertools
import json
import multiprocessing
import os
import pkgutil
import re
import subprocess
import sys
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Self

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from doublenine.service import api

Json = dict[str, Any]

DOUBLENINE = [sys.executable, "-c", "from doublenine.cli import main; main()"]
# Every client comes from one address, which the limits are there to refuse.
LIFTED = dict.fromkeys(
    (
        "requests_per_minute",
        "frames_per_minute",
        "rooms_per_hour",
        "guesses_per_hour",
        "uploads_per_hour",
        "sockets_per_address",
    ),
    10**6,
)


_SERVER_MODULES = [
    "doublenine.cli.app",
    "doublenine.server.app",
    "doublenine.server.running",
    *(f"doublenine.service.api.{each.name}" for each in pkgutil.iter_modules(api.__path__)),
]


class ServerProcess:
    """`doublenine serve` on a free port, which it keeps when it is started again.

    `options` are added to the command. With `source`, the folder that holds another release's
    package, that release is run.
    """

    def __init__(self, database: str | Path, *options: str, source: Path | None = None) -> None:
        self.database, self._options = str(database), options
        self._environment = os.environ | {"PYTHONPATH": str(source)} if source else None
        self.port = 0

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> None:
        arguments = self._arguments()
        self.process = subprocess.Popen(
            [*DOUBLENINE, *arguments], stdout=subprocess.PIPE, env=self._environment
        )
        assert self.process.stdout
        self.port = self._port_in(self.process.stdout.readline())

    def _port_in(self, printed: bytes) -> int:
        found = re.search(rb"http://127\.0\.0\.1:(\d+)", printed)
        if not found:
            self.kill()
            raise RuntimeError("the server did not start")
        return int(found[1])

    def _arguments(self) -> list[str]:
        limits = [f"--limit={name}={value}" for name, value in LIFTED.items()]
        return [
            "serve",
            "--port",
            str(self.port),
            "--database",
            self.database,
            *limits,
            *self._options,
        ]

    def call(self, path: str, body: object = None, token: str | None = None) -> Any:
        """A GET or, with a body, a POST to the API."""
        headers = {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{self.url}/api{path}", data, headers)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=30) as response:
            return json.load(response)

    def stop(self) -> None:
        self.process.terminate()
        self.process.communicate(timeout=30)

    def restart(self) -> None:
        self.stop()
        self.start()

    def kill(self) -> None:
        """As `kill -9` does: with no chance to tidy up."""
        self.process.kill()
        self.process.wait()
        if self.process.stdout:
            self.process.stdout.close()


class ForkedServer(ServerProcess):
    """The same, but forked from a process that has done the imports, so that it starts quickly."""

    def start(self) -> None:
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([*_SERVER_MODULES, __name__])
        self._printed, printing = context.Pipe(duplex=False)
        self._forked = context.Process(target=_serve, args=(self._arguments(), printing))
        self._forked.start()
        printing.close()
        self.port = self._port_in(os.read(self._printed.fileno(), 4096))

    def kill(self) -> None:
        self._forked.kill()
        self._forked.join()
        self._printed.close()


def _serve(arguments: list[str], printing: Connection) -> None:
    from doublenine.cli import main

    os.dup2(printing.fileno(), 1)
    sys.stdout, sys.argv[1:] = os.fdopen(1, "w", closefd=False), arguments
    main()


def changed(state: Json, change: Json) -> Json:
    """The state after a `change` frame."""
    before, round_ = state["room"]["round"], change["round"]
    tiles = before["table"]["tiles"][: change["tiles_kept"]] + round_["table"]["tiles"]
    log = before["log"][: change["log_kept"]] + round_["log"]
    round_ = {**round_, "table": {**round_["table"], "tiles": tiles}, "log": log}
    room = {**state["room"], "step": change["step"], "totals": change["totals"], "round": round_}
    return {**state, "room": room, "you": change["you"], "seconds_left": change["seconds_left"]}


class Client:
    """One socket. `state` is always the newest that has come."""

    def __init__(self, socket: ClientConnection, on_state: Callable[[Json], object]) -> None:
        self.state: Json = {}
        self.bytes_read = 0
        self._socket, self._on_state = socket, on_state
        self._ids = itertools.count()
        self._answers: dict[int, Json] = {}
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(
        cls, url: str, room: str, token: str, on_state: Callable[[Json], object] = id, **hello: bool
    ) -> Self:
        address = f"{url.replace('http', 'ws', 1)}/api/rooms/{room}/socket"
        client = cls(await connect(address, proxy=None, ping_interval=None), on_state)
        await client.ask(type="hello", token=token, **hello)
        return client

    async def ask(self, **command: object) -> str | None:
        """Send a request, and return the code of its refusal, or None once it is acknowledged."""
        number = next(self._ids)
        await self._socket.send(json.dumps({"id": number, **command}))
        await self.until(lambda: number in self._answers)
        problem = self._answers.pop(number).get("problem")
        return str(problem["code"]) if problem else None

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            if self._reader.done():
                raise ConnectionError("the socket closed")
            self._news.clear()
            await self._news.wait()

    async def close(self) -> None:
        await self._socket.close()
        await self._reader

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self._socket:
                frame = json.loads(text)
                self.bytes_read += len(text)
                if frame["type"] in ("state", "change"):
                    self.state = frame if frame["type"] == "state" else changed(self.state, frame)
                    self._on_state(self.state)
                else:
                    self._answers[frame["id"]] = frame
                self._news.set()
        self._news.set()
