"""Kill the server at random moments under play, and look for every acknowledged move.

Each room plays as fast as it can. A move that was in flight at a kill is sent again after the
restart, as a browser would, and must still be in the log only once.
"""

import argparse
import asyncio
import json
import random
import secrets
import sys
import tempfile
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path

import httpx
import sqlalchemy as sa
from websockets.exceptions import WebSocketException

from benchmarks import report
from doublenine.server.storage.database import connect, parse_url
from doublenine.server.storage.tables import entries
from harness.postgres import Postgres
from harness.servers import Client, ForkedServer, Json, ServerProcess

# Or the time would go on reading ever longer logs.
_KILLS_A_ROOM = 20
_ROOM = {
    "rules": {"game": "draw", "options": {"target": 100_000}},
    "seats": [{"kind": "here"}, {"kind": "here"}],
    "settings": {"pace": "instant"},
}


@dataclass
class Table:
    """A room, and its moves by the step that each answered."""

    room: str
    token: str
    sent: dict[int, str] = field(default_factory=dict)
    acknowledged: dict[int, str] = field(default_factory=dict)
    in_flight: Json | None = None
    resent: int = 0

    async def play(self, url: str, moved: asyncio.Event) -> None:
        with suppress(OSError, WebSocketException):
            client = await Client.open(url, self.room, self.token, brief=True)
            if self.in_flight:
                self.resent += 1
                await self._send(client, self.in_flight)
            while True:
                if await self._take_turn(client):
                    moved.set()

    async def _take_turn(self, client: Client) -> bool:
        room = client.state["room"]
        if room["phase"] == "dealing":
            value = secrets.token_hex(16)
            await client.ask(type="randomness", commitment=room["commitment"], value=value)
            await client.until(lambda: client.state["room"]["step"] != room["step"])
        elif room["phase"] == "round_over":
            await client.ask(type="next", after=room["step"])
        else:
            await client.ask(type="look", seat=room["round"]["turn"])
            you = client.state["you"]
            if you["legal"] and client.state["room"]["step"] == room["step"]:
                move = {"seat": you["seat"], "move": you["legal"][0]["move"], "after": room["step"]}
                await self._send(client, move)
                return True
        return False

    async def _send(self, client: Client, move: Json) -> None:
        self.in_flight, self.sent[move["after"]] = move, move["move"]
        refusal = await client.ask(type="move", **move)
        if refusal is None:
            self.acknowledged[move["after"]] = move["move"]
        elif refusal != "server.stale":
            raise AssertionError(refusal)
        self.in_flight = None


def stored_moves(database: str, room: str) -> dict[int, str]:
    """The people's moves in a room's log, by the step before each."""
    engine = connect(parse_url(database))
    query = sa.select(entries.c.seq, entries.c.data).where(entries.c.log_id == room)
    with engine.connect() as connection:
        rows = connection.execute(query.order_by(entries.c.seq)).all()
    engine.dispose()
    moves, step = {}, 0
    for seq, data in rows:
        event = json.loads(data)
        if event["type"] == "move" and event["by"] == "person":
            moves[step] = event["move"]
        if event["type"] in ("move", "deal"):
            step = seq
    return moves


async def _play_and_kill(server: ServerProcess, tables: list[Table], seconds: float) -> None:
    moved = asyncio.Event()
    async with asyncio.TaskGroup() as playing:
        for table in tables:
            playing.create_task(table.play(server.url, moved))
        await asyncio.wait_for(moved.wait(), 60)
        await asyncio.sleep(seconds)
        server.kill()


def _new_tables(server: ServerProcess, rooms: int) -> list[Table]:
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http:
        tickets = [http.post("/api/rooms", json=_ROOM).json() for _ in range(rooms)]
    return [Table(ticket["room"], ticket["token"]) for ticket in tickets]


def measure(database: str, kills: int, rooms: int = 8, seed: int = 0) -> dict[str, int]:
    moments = random.Random(seed)
    tables: list[Table] = []
    kind = ServerProcess if sys.platform == "win32" else ForkedServer
    with kind(database) as server:
        for kill in range(kills):
            if kill:
                server.start()
            if kill % _KILLS_A_ROOM == 0:
                tables += _new_tables(server, rooms)
            asyncio.run(_play_and_kill(server, tables[-rooms:], moments.uniform(0, 0.25)))
    stored = [(table, stored_moves(database, table.room).items()) for table in tables]
    return {
        "kills": kills,
        "acknowledged": sum(len(table.acknowledged) for table in tables),
        "resent": sum(table.resent for table in tables),
        "lost": sum(len(table.acknowledged.items() - moves) for table, moves in stored),
        # A move applied twice would follow a step that its sender never answered with it.
        "doubled": sum(len(moves - table.sent.items()) for table, moves in stored),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--postgresql", action="store_true", help="start one, in place of SQLite")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    with ExitStack() as stack:
        database = str(Path(stack.enter_context(tempfile.TemporaryDirectory()), "crash.db"))
        if options.postgresql:
            database = stack.enter_context(Postgres()).new_database()
        figures = measure(database, 3 if options.quick else options.kills)
    print(", ".join(f"{name} {value:,}" for name, value in figures.items()))
    if not options.quick:
        report.save("crash_postgresql" if options.postgresql else "crash", figures)
    if figures["lost"] or figures["doubled"]:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
