"""Many rooms of four sockets on one server process, each with a move every two seconds.

A move's time runs from just before it is sent until the last of the room's four sockets has
the state that shows it, so it includes the commit. The rooms play Cuban, whose long rounds make
large states. Forced passes, deals and score screens come on top of the moves. All on loopback.
The first four seconds, in which the rooms wake from waiting for the others to be set up, are
not counted.
"""

import argparse
import asyncio
import gc
import random
import secrets
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import httpx
import psutil

from benchmarks import report
from benchmarks.postgres import Postgres
from benchmarks.servers import Client, Json, ServerProcess

_SEATS = 4
_PERIOD = 2.0
_WARM_UP = 2 * _PERIOD
_GIVE_UP_SECONDS = 600
_ROOM = {
    "rules": {"game": "cuban", "options": {"target": 100_000}},
    "seats": [{"kind": "here"}] + [{"kind": "friend"}] * (_SEATS - 1),
    "settings": {"pace": "instant"},
}


class Table:
    def __init__(self, seed: int) -> None:
        self.clients: list[Client] = []
        self.times: list[float] = []
        self._chance = random.Random(seed)
        self._after = -1
        self._arrivals: dict[int, float] = {}

    async def sit_down(self, http: httpx.AsyncClient, url: str) -> None:
        tickets = [(await http.post("/api/rooms", json=_ROOM)).json()]
        room = tickets[0]["room"]
        for _ in range(_SEATS - 1):
            tickets.append((await http.post(f"/api/rooms/{room}/join", json={})).json())
        for ticket in tickets:
            self.clients.append(await Client.open(url, room, ticket["token"], self._note))
        # Start at a random point of the round, or every table would be small at the same time.
        for _ in range(self._chance.randrange(24)):
            await self._move()
        await self._mover()

    async def play(self, start: float, seconds: float) -> None:
        due = start + self._chance.uniform(0, _PERIOD)
        while due < start + _WARM_UP + seconds:
            await asyncio.sleep(due - time.perf_counter())
            taken = await self._move()
            if due >= start + _WARM_UP:
                self.times.append(taken)
            await self._mover()
            due += _PERIOD

    def _note(self, state: Json) -> None:
        if state["room"]["step"] > self._after:
            self._arrivals.setdefault(state["you"]["seat"], time.perf_counter())

    async def _move(self) -> float:
        mover = await self._mover()
        you, self._after = mover.state["you"], mover.state["room"]["step"]
        move = self._chance.choice(you["legal"])["move"]
        self._arrivals.clear()
        sent = time.perf_counter()
        if refusal := await mover.ask(type="move", seat=you["seat"], move=move, after=self._after):
            raise RuntimeError(refusal)
        await self._reach(self._after + 1)
        return max(self._arrivals.values()) - sent

    async def _mover(self) -> Client:
        """Go through passes and deals until a seat has a move to choose."""
        while True:
            step = max(client.state["room"]["step"] for client in self.clients)
            await self._reach(step)
            first = self.clients[0]
            room = first.state["room"]
            if room["phase"] == "round_over":
                await first.ask(type="next", after=room["step"], wait=False)
                continue
            if room["phase"] == "dealing":
                for client in self.clients:
                    value = secrets.token_hex(16)
                    await client.ask(type="randomness", commitment=room["commitment"], value=value)
            else:
                mover = self.clients[room["round"]["turn"]]
                legal = mover.state["you"]["legal"]
                if legal and legal[0]["kind"] != "pass":
                    return mover
            await self._reach(step + 1)

    async def _reach(self, step: int) -> None:
        for client in self.clients:
            await client.until(lambda c=client: c.state["room"]["step"] >= step)  # type: ignore[misc]


async def measure(server: ServerProcess, rooms: int, seconds: float) -> dict[str, float]:
    tables = [Table(seed) for seed in range(rooms)]
    async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=60) as http:
        for first in range(0, rooms, 20):
            await asyncio.gather(
                *(t.sit_down(http, server.url) for t in tables[first : first + 20])
            )
    # A collection here would be counted against the server.
    gc.disable()
    process = psutil.Process(server.process.pid)
    start = time.perf_counter()
    playing = asyncio.gather(*(table.play(start, seconds) for table in tables))
    await asyncio.sleep(_WARM_UP)
    process.cpu_percent()
    memory = 0
    while not playing.done():
        memory = max(memory, process.memory_info().rss)
        await asyncio.wait([playing], timeout=1)
    await playing
    elapsed, busy = time.perf_counter() - start - _WARM_UP, process.cpu_percent()
    gc.enable()
    await asyncio.gather(*(client.close() for table in tables for client in table.clients))
    times = [1000 * each for table in tables for each in table.times]
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    return {
        "rooms": rooms,
        "moves": len(times),
        "moves_a_second": len(times) / elapsed,
        "median_ms": cuts[49],
        "p99_ms": cuts[98],
        "worst_ms": max(times),
        "memory_mb": memory / 1e6,
        "cpu_percent": busy,
    }


def _allow_many_sockets(needed: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, needed), hard))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=500, choices=range(1, 2001), metavar="N")
    parser.add_argument("--seconds", type=int, default=60, choices=range(4, 601), metavar="N")
    parser.add_argument("--postgresql", action="store_true", help="start one, in place of SQLite")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    rooms, seconds = (10, 4) if options.quick else (options.rooms, options.seconds)
    _allow_many_sockets(_SEATS * rooms + 200)
    with ExitStack() as stack:
        database = str(Path(stack.enter_context(tempfile.TemporaryDirectory()), "load.db"))
        if options.postgresql:
            database = stack.enter_context(Postgres()).new_database()
        server = stack.enter_context(ServerProcess(database))
        figures = asyncio.run(
            asyncio.wait_for(measure(server, rooms, seconds), seconds + _GIVE_UP_SECONDS)
        )
    print(", ".join(f"{name} {value:,.1f}" for name, value in figures.items()))
    if not options.quick:
        name = "load_postgresql" if options.postgresql else "load"
        report.save(name if rooms == 500 else f"{name}_{rooms}", figures)


if __name__ == "__main__":
    main()
