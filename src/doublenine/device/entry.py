"""What the two workers call (web/src/device/worker/). Values cross as texts, numbers and bytes."""

import asyncio
import gc
import json
import random
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

from doublenine.device import pool
from doublenine.device.device import Device
from doublenine.device.journal import DeviceJournal
from doublenine.device.rehearsal import rehearse
from doublenine.device.store import StoreFault
from doublenine.service.dispatch import Request
from doublenine.service.errors import Refused
from doublenine.service.journal import Log


def prepare(role: str) -> None:
    """Do all that can be done once and kept in a snapshot of the worker's memory."""
    gc.disable()
    rehearse(engine=role == "thinker")
    gc.collect()
    # What is here now is here for good, and no collection need look at it again.
    gc.freeze()
    gc.enable()


def reseed() -> None:
    """Every start from one snapshot would otherwise draw the same numbers."""
    random.seed()
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed()


def use_extras() -> None:
    """The pack of libraries for files and clubs has been unpacked beside this package."""
    sys.path.append(str(Path(__file__).parents[2] / "extras.zip"))


async def load_kernel(kernel: Any) -> None:
    await import_module("doublenine.engine.wasm.browser").load(kernel.to_bytes())


def think(call: Any) -> Any:
    return _to_js(pool.think(call.to_bytes()))


class Service:
    """`host` is the `Host` of web/src/device/worker/service.ts."""

    def __init__(self, host: Any) -> None:
        self._host = host
        self._has_extras, self._getting = False, asyncio.Lock()
        journal = DeviceJournal(_IndexedStore(host), host.broadcast)
        self._device = Device(journal, pool.WorkerPool(self._send_to_thinker), self._get_extras)
        self.hear, self.wake = journal.hear, journal.wake

    async def request(self, method: str, target: str, body: Any, lang: str, token: str) -> Any:
        request = Request(method, target, body.to_bytes(), lang, token or None)
        status, reply = await self._device.request(request)
        return _to_js([status, json.dumps(reply.headers), reply.body])

    def open(self, number: int, target: str, lang: str) -> None:
        self._device.open(
            number,
            target,
            lang,
            deliver=lambda text: self._host.frame(number, text),
            closed=lambda code: self._host.closed(number, code),
        )

    def say(self, number: int, text: str | None = None) -> None:
        self._device.say(number, text)

    async def _get_extras(self) -> None:
        async with self._getting:
            if not self._has_extras:
                if not await self._host.extras():
                    raise Refused("device.no_extras", 503)
                use_extras()
                self._has_extras = True

    async def _send_to_thinker(self, call: bytes) -> bytes:
        answer = await self._host.think(_to_js(call))
        if not answer:
            raise Refused("device.no_engine", 503)
        return bytes(answer.to_bytes())


class _IndexedStore:
    def __init__(self, host: Any) -> None:
        self._host = host

    async def add_log(self, log: Log, entries: Sequence[str]) -> bool:
        return bool(await self._call("addLog", vars(log), entries))

    async def add_entries(self, log_id: str, seq: int, entries: Sequence[str]) -> bool:
        return bool(await self._call("addEntries", log_id, seq, entries))

    async def find_log(self, key: Literal["id", "code"], value: str) -> Log | None:
        found = await self._call("findLog", key, value)
        return Log(found["id"], found["kind"], found["code"]) if found else None

    async def entries(self, log_id: str, start: int) -> Sequence[str]:
        return list(await self._call("entries", log_id, start))

    async def _call(self, name: str, *arguments: object) -> Any:
        outcome = json.loads(await self._host.store(name, json.dumps(arguments)))
        if "fault" in outcome:
            raise StoreFault(outcome["fault"])
        return outcome.get("result")


def _to_js(value: object) -> Any:
    return import_module("pyodide.ffi").to_js(value)
