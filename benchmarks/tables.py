"""A room of four sockets that plays Cuban at a steady pace, for the server's benchmarks."""

import asyncio
import random
import secrets
import sys
import time
from collections.abc import Sequence

import httpx

from harness.servers import Client, Json

SEATS = 4
PERIOD = 2.0
TARGET = 100_000
_ROOM = {
    "rules": {"game": "cuban", "options": {"target": TARGET}},
    "seats": [{"kind": "here"}] + [{"kind": "friend"}] * (SEATS - 1),
    "settings": {"pace": "instant"},
}


class Table:
    def __init__(self, seed: int) -> None:
        self.clients: list[Client] = []
        self.times: list[float] = []
        self._chance = random.Random(seed)
        self._after = -1
        self._arrivals: dict[int, float] = {}

    async def sit_down(
        self, http: httpx.AsyncClient, url: str, hello: dict[str, bool], record: str | None
    ) -> None:
        if record:
            tickets = [(await http.post("/api/records", content=record)).json()] * SEATS
        else:
            tickets = [(await http.post("/api/rooms", json=_ROOM)).json()]
        room = tickets[0]["room"]
        while len(tickets) < SEATS:
            joining = {"key": secrets.token_hex(16)}
            tickets.append((await http.post(f"/api/rooms/{room}/join", json=joining)).json())
        for ticket in tickets:
            self.clients.append(await Client.open(url, room, ticket["token"], self._note, **hello))
        host = self.clients[0]
        seating = host.state["room"]["seating"]
        await host.ask(type="configure", settings=_ROOM["settings"], seating=seating)
        if host.state["room"]["phase"] == "lobby":
            await host.ask(type="rematch", after=host.state["room"]["step"])
        # Start at a random point of the round, or every table would be small at the same time.
        for _ in range(self._chance.randrange(24)):
            await self._move()
        await self._mover()

    async def play(self, moves: int, period: float = PERIOD) -> None:
        due = time.perf_counter() + self._chance.uniform(0, period)
        for _ in range(moves):
            await asyncio.sleep(due - time.perf_counter())
            self.times.append(await self._move())
            await self._mover()
            due += period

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
                for seat, client in enumerate(self.clients):
                    # The seats of a record are all on one ticket, and each deal covers them.
                    if client.state["you"]["seat"] is None:
                        await client.ask(type="look", seat=seat)
                mover: Client = self.clients[room["round"]["turn"]]
                if mover.state["room"]["step"] != step:
                    continue
                legal = mover.state["you"]["legal"]
                if legal and legal[0]["kind"] != "pass":
                    return mover
            await self._reach(step + 1)

    async def _reach(self, step: int) -> None:
        for client in self.clients:
            await client.until(lambda c=client: c.state["room"]["step"] >= step)  # type: ignore[misc]


async def seated(url: str, rooms: int, *, record: str | None = None) -> list[Table]:
    """The clients ask for what the page does."""
    if sys.platform != "win32":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    tables = [Table(seed) for seed in range(rooms)]
    hello = {"brief": True, "talk": True}
    # The server closes a connection that has rested, and a busy machine may be just too late.
    fresh = httpx.Limits(max_keepalive_connections=0)
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=600, limits=fresh) as http:
        for first in range(0, rooms, 20):
            some = tables[first : first + 20]
            await asyncio.gather(*(table.sit_down(http, url, hello, record) for table in some))
    return tables


async def close(tables: Sequence[Table]) -> None:
    await asyncio.gather(*(client.close() for table in tables for client in table.clients))
