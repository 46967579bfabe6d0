"""A server and phones in one process, each with a service of its own, spoken to by its routes."""

import json
import time
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, cast

from doublenine.service.dispatch import Request, answer
from doublenine.service.journal import Conflict, Entry, Log, Notice, Watch, Watches
from doublenine.service.limits import Limits, Meters
from doublenine.service.pool import Pool
from doublenine.service.services import Services

Json = dict[str, Any]

SHEET = "5" * 24
NAMES = ("Kari", "Ola", "Per")


class MemoryJournal:
    is_shared = False

    def __init__(self) -> None:
        self.logs: dict[str, list[Entry]] = {}
        self._watches = Watches()

    async def create(
        self, kind: str, events: Sequence[Mapping[str, Any]], log_id: str | None = None
    ) -> Log:
        log = Log.new(kind, log_id)
        self.logs.setdefault(log.id, [])
        await self.append(log.id, 0, events)
        return log

    async def find(self, log_id: str, kind: str) -> Log | None:
        return Log(log_id, kind, "") if log_id in self.logs else None

    async def find_by_code(self, code: str, kind: str) -> Log | None:
        return None

    async def read(self, log_id: str, start: int = 0, page: int | None = None) -> list[Entry]:
        return self.logs[log_id][start : page and start + page]

    async def append(self, log_id: str, seq: int, events: Sequence[Mapping[str, Any]]) -> None:
        if seq != len(self.logs[log_id]):
            raise Conflict
        stored = enumerate(json.loads(json.dumps(events)), seq)
        self.logs[log_id] += [Entry(at, time.time(), event) for at, event in stored]

    def watch(self, log_id: str) -> AbstractContextManager[Watch]:
        return self._watches.watch(log_id)

    async def notify(self, log_id: str, said: Notice) -> None:
        pass


class Home:
    """A server, or the service on a device."""

    def __init__(self) -> None:
        self.journal = MemoryJournal()
        self.restart()

    def restart(self) -> None:
        self.services = Services(self.journal, cast(Pool, None), Meters(Limits()))

    async def call(self, path: str, body: Json | None = None) -> tuple[int, Json]:
        sent = json.dumps(body, separators=(",", ":"), ensure_ascii=False).encode()
        request = Request("GET" if body is None else "POST", f"/api/sheets{path}", sent)
        status, reply = await answer(self.services, request)
        return status, json.loads(reply.body)

    async def post(self, route: str, body: Json) -> Json:
        status, reply = await self.call(f"/{SHEET}/{route}", body)
        assert status == 200, reply
        return reply


class Phone(Home):
    """A program with a copy of its own. Phones that share a `time`, in ms, are set alike."""

    def __init__(self, name: str, time: list[int] | None = None) -> None:
        super().__init__()
        self.name, self.time = name, time or [1_800_000_000_000]
        self.state: Json = {}
        self._made = 0
        self._cursors: dict[Home, str] = {}

    async def do(self, *actions: Json, match: str | None = None) -> Json:
        changes = []
        for action in actions:
            self._made, self.time[0] = self._made + 1, self.time[0] + 1000
            stamp = {"id": f"{self.name}{self._made}", "by": self.name, "clock": self.time[0]}
            changes.append({**stamp, "seen": self.state.get("seen", {}), "action": action})
        sight = await self.post("changes", {"changes": changes, "by": self.name, "match": match})
        self.state = sight["state"] or {}
        return self.state

    async def start(
        self, names: Sequence[str] = NAMES, game: str = "block", **options: Any
    ) -> Json:
        players = [{"id": name, "name": name} for name in names]
        match = f"{self.state['matches']}.{self.name}" if self.state else "0"
        start = {"type": "start", "match": match, "players": players, "at": self.time[0] / 1000}
        return await self.do(start | {"rules": {"game": game, "options": options}})

    def mark(self, kind: str, **said: Any) -> Json:
        """An action in the match that is shown."""
        return {"type": kind, "match": self.state["match_id"], **said}

    async def write(self, round_: Json | None = None, *, sure: bool = False, **entry: Any) -> Json:
        """The end of the round being played, or a correction of another."""
        replaces = round_["heads"] if round_ else []
        return await self.do(self.mark("write", entry=entry, replaces=replaces, sure=sure))

    async def sync(self, server: Home) -> Json:
        for giver, taker in ((self, server), (server, self)):
            more = SHEET in giver.journal.logs
            while more:
                heard = await giver.post("sync", {"after": self._cursors.get(giver, "")})
                self._cursors[giver], more = heard["cursor"], heard["more"]
                for at in range(0, len(heard["changes"]), 20):
                    await taker.post("sync", {"changes": heard["changes"][at : at + 20]})
        return await self.do()
