"""Doing, ahead of a snapshot, what the first move after every later start would wait for."""

import asyncio
import json
import pkgutil
from contextlib import suppress
from importlib import import_module
from typing import Any

from doublenine.device.device import Device
from doublenine.device.journal import DeviceJournal
from doublenine.device.pool import WorkerPool
from doublenine.device.store import MemoryStore
from doublenine.messages import LANGUAGES, catalogue
from doublenine.service import api
from doublenine.service.dispatch import Request

_SERVING = ("rules", "records", "layout", "lessons", "sheet", "service")
_THINKING = ("engine", "bots", "analysis")
_SEATS = [{"kind": "here"}, {"kind": "bot", "bot": "medium"}]
_MOST_TURNS = 10_000


def rehearse(*, engine: bool) -> None:
    for part in _SERVING + _THINKING if engine else _SERVING:
        package = import_module(f"doublenine.{part}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            # The compiler and the arena need what a device lacks, and it has no use for them.
            with suppress(ImportError):
                if not module.name.endswith("__main__"):
                    import_module(module.name)
    for route in api.routes():
        route.given  # noqa: B018
    for language in LANGUAGES:
        catalogue(language)
    if not engine:
        _BareLoop().run_alone(_make_a_move())


async def _make_a_move() -> None:
    async def no_thinker(call: bytes) -> bytes:
        raise NotImplementedError

    device = Device(DeviceJournal(MemoryStore(), lambda _: None), WorkerPool(no_thinker))

    async def post(path: str, body: object) -> Any:
        _, reply = await device.request(Request("POST", path, json.dumps(body).encode()))
        return json.loads(reply.body)

    await post("/api/sheets", {"players": ["A", "B"]})
    await post("/api/nowhere", {})
    ticket = await post("/api/rooms", {"seats": _SEATS, "seed": 4, "settings": {"pace": "instant"}})
    frames: asyncio.Queue[str] = asyncio.Queue()
    device.open(0, f"/api/rooms/{ticket['room']}/socket", "en", frames.put_nowait, lambda _: None)
    device.say(0, json.dumps({"type": "hello", "token": ticket["token"]}))
    for _ in range(2):
        while not (state := json.loads(await frames.get())).get("you", {}).get("legal"):
            pass
        move = {"seat": 0, "move": state["you"]["legal"][0]["move"], "after": state["room"]["step"]}
        device.say(0, json.dumps({"type": "move", **move}))
    await device.close()


class _BareLoop(asyncio.BaseEventLoop):
    """Pyodide's own loop runs on JavaScript's timers, which a snapshot cannot hold.

    This one has no timers either: where it would wait, it puts its clock forward.
    """

    def __init__(self) -> None:
        super().__init__()
        self._selector, self._now, self._turns = self, 0.0, 0

    def run_alone(self, work: Any) -> None:
        outer = asyncio.events._get_running_loop()
        asyncio.events._set_running_loop(None)
        try:
            self.run_until_complete(work)
            self.run_until_complete(asyncio.sleep(1))
        finally:
            self.close()
            asyncio.events._set_running_loop(outer)

    def time(self) -> float:
        return self._now

    def select(self, timeout: float | None) -> None:
        self._turns += 1
        if self._turns > _MOST_TURNS:
            raise RuntimeError("The rehearsal is stuck.")
        self._now += timeout or 0

    def _process_events(self, events: None) -> None:
        pass

    def _write_to_self(self) -> None:
        pass
