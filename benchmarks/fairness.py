"""How long one room waits while another client asks for all the work that it can.

The target, for a new room, a hint, a move and a bot's reply: at most twice the idle time, plus one
of the heavy client's jobs. All of it is on loopback, against a server that this starts.
"""

import argparse
import asyncio
import json
import tempfile
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from benchmarks import report
from doublenine import Match, Rules, bots, records
from harness.servers import Client, Json, ServerProcess

_WAITS = ("new room", "hint", "move", "bot")
# A proxy on loopback is believed, so this header makes a second client of the same machine.
_SECOND_CLIENT = "127.0.0.2"


class Caller(NamedTuple):
    """HTTP by hand, so that a large answer costs this process nothing and it can hang up."""

    port: int
    address: str = "127.0.0.1"

    async def send(
        self, path: str, body: object = None, token: str = "", zip: bool = False
    ) -> bytes:
        data = body if isinstance(body, bytes) else json.dumps(body).encode() * (body is not None)
        head = [
            f"{'POST' if data else 'GET'} /api{path} HTTP/1.1",
            f"Host: 127.0.0.1:{self.port}\r\nX-Forwarded-For: {self.address}\r\nConnection: close",
            f"Content-Type: application/json\r\nContent-Length: {len(data)}",
            *[f"Authorization: Bearer {token}"] * bool(token),
            *["Accept-Encoding: gzip"] * zip,
        ]
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        with closing(writer):
            writer.write("\r\n".join([*head, "", ""]).encode() + data)
            status, _, answer = (await reader.read()).partition(b"\r\n\r\n")
        if not status.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{path}: {answer[:200]!r}")
        return answer

    async def ask(self, path: str, body: object = None, token: str = "") -> Json:
        return dict(json.loads(await self.send(path, body, token)))

    async def room(self, game: str, *seats: str, seed: int | None = None, **options: Any) -> Json:
        plan = {
            "rules": {"game": game, "options": options},
            "seats": [{"kind": "bot", "bot": seat} if seat else {"kind": "here"} for seat in seats],
            "settings": {"pace": "instant"},
            "seed": seed,
        }
        return await self.ask("/rooms", plan)

    async def on_turn(self) -> Json:
        """The ticket of a Cuban room whose person has the first real choice."""
        ticket = await self.room("cuban", "", *["heaviest"] * 3, seed=11, first_lead="lot")
        while not (await self.ask(f"/rooms/{ticket['room']}", token=ticket["token"]))["you"][
            "legal"
        ]:
            await asyncio.sleep(0.01)
        return ticket

    def hint(self, ticket: Json) -> Coroutine[Any, Any, bytes]:
        return self.send(f"/rooms/{ticket['room']}/hint", {"seat": 0}, ticket["token"])


async def sample(caller: Caller) -> dict[str, float]:
    """The same opening in a room of its own. Hands are large, so the bot has to think."""
    marks = [time.perf_counter()]
    ticket = await caller.room("block", "", "medium", seed=1, hand_size=14, first_lead="lot")
    client = await Client.open(f"http://127.0.0.1:{caller.port}", ticket["room"], ticket["token"])
    marks.append(time.perf_counter())
    if not client.state["you"]["legal"]:
        raise RuntimeError("the person was to lead")
    await caller.hint(ticket)
    marks.append(time.perf_counter())
    step, move = client.state["room"]["step"], client.state["you"]["legal"][0]["move"]
    if refusal := await client.ask(type="move", seat=0, move=move, after=step):
        raise RuntimeError(refusal)
    marks.append(time.perf_counter())
    await client.until(lambda: len(client.state["room"]["round"]["table"]["tiles"]) > 1)
    marks.append(time.perf_counter())
    await client.close()
    return {wait: marks[n + 1] - marks[n] for n, wait in enumerate(_WAITS)}


Burst = Callable[[], Awaitable[object]]


class Heavy:
    """Each method gets a burst of `count` ready, and returns what lets it go."""

    def __init__(self, caller: Caller, record: bytes) -> None:
        self._caller, self._record = caller, record

    async def hints_and_hangs_up(self, count: int) -> Burst:
        ticket = await self._caller.on_turn()

        async def burst() -> None:
            asking = [asyncio.create_task(self._caller.hint(ticket)) for _ in range(count)]
            await asyncio.wait(asking, timeout=0.05 if count > 1 else None)
            for task in asking:
                task.cancel()

        return burst

    async def hints_in_many_rooms(self, count: int) -> Burst:
        tickets = [await self._caller.on_turn() for _ in range(count)]
        return lambda: asyncio.gather(*map(self._caller.hint, tickets))

    async def downloads(self, count: int) -> Burst:
        path = f"/rooms/{(await self._caller.ask('/records', self._record))['room']}"
        await self._caller.send(path)
        return lambda: asyncio.gather(
            *(self._caller.send(f"{path}/record", zip=True) for _ in range(count))
        )

    async def uploads(self, count: int) -> Burst:
        async def upload_and_open() -> None:
            ticket = await self._caller.ask("/records", self._record)
            if count > 1:  # Opening it is a job of its own.
                await self._caller.send(f"/rooms/{ticket['room']}")

        return lambda: asyncio.gather(*(upload_and_open() for _ in range(count)))

    async def unwatched_experts(self, count: int) -> Burst:
        caller, experts = self._caller, ["expert"] * 4
        tickets = [
            await caller.room("cuban", *experts, seed=1, first_lead="lot") for _ in range(count)
        ]

        async def burst() -> None:
            try:
                states = [await caller.ask(f"/rooms/{ticket['room']}") for ticket in tickets]
                # Alone, a room is timed for its first move. Many play on until they are stopped.
                while count > 1 or not states[0]["room"]["round"]["log"]:
                    await asyncio.sleep(0.01 if count == 1 else 1)
                    states[0] = await caller.ask(f"/rooms/{tickets[0]['room']}")
            finally:
                for ticket in tickets:
                    await _abandon(caller, ticket)

        return burst


async def _abandon(caller: Caller, ticket: Json) -> None:
    client = await Client.open(f"http://127.0.0.1:{caller.port}", ticket["room"], ticket["token"])
    while await client.ask(type="abandon", after=client.state["room"]["step"]) == "server.stale":
        pass
    await client.close()


CASES = {
    "60 hints, then hangs up": (Heavy.hints_and_hangs_up, 60),
    "hints in 60 rooms": (Heavy.hints_in_many_rooms, 60),
    "30 downloads": (Heavy.downloads, 30),
    "10 uploads": (Heavy.uploads, 10),
    "15 rooms of experts": (Heavy.unwatched_experts, 15),
}


async def under(burst: Burst, light: Caller, seconds: float) -> dict[str, float]:
    """The longest of each wait while the burst lasts, or for `seconds`."""
    going = asyncio.ensure_future(burst())
    await asyncio.sleep(0.05)
    until, samples = time.monotonic() + seconds, [await sample(light)]
    while not going.done() and time.monotonic() < until:
        samples.append(await sample(light))
    going.cancel()
    [outcome] = await asyncio.gather(going, return_exceptions=True)
    if isinstance(outcome, Exception):
        raise outcome
    await sample(light)  # This waits for whatever was left running.
    return {wait: max(each[wait] for each in samples) for wait in _WAITS}


async def measure(port: int, record: bytes, repeats: int, seconds: float) -> Json:
    light, heavy = Caller(port), Heavy(Caller(port, _SECOND_CLIENT), record)
    # Every worker loads the search first.
    await under(await heavy.unwatched_experts(4), light, seconds)
    await (await heavy.hints_in_many_rooms(8))()
    figures = {}
    for name, (prepare, count) in CASES.items():
        idle, jobs, loaded = [], [], []
        for _ in range(repeats):
            alone, started = await prepare(heavy, 1), time.perf_counter()
            await alone()
            jobs.append(time.perf_counter() - started)
            await sample(light)
            idle.append(await sample(light))
            loaded.append(await under(await prepare(heavy, count), light, seconds))
        row: Json = {"job_ms": 1000 * median(jobs)}
        for wait in _WAITS:
            calm, busy = (1000 * median(each[wait] for each in runs) for runs in (idle, loaded))
            share = busy / (2 * calm + row["job_ms"])
            row[wait] = {"idle_ms": calm, "longest_ms": busy, "share_of_target": share}
        figures[name] = row
        waits = (
            "{} {idle_ms:.0f} → {longest_ms:.0f} ({share_of_target:.0%})".format(wait, **row[wait])
            for wait in _WAITS
        )
        print(f"{name} (one job {row['job_ms']:.0f}): {', '.join(waits)}", flush=True)
    return figures


def long_record(rounds: int) -> bytes:
    match, bot = (
        Match.new(Rules.preset("cuban", rounds=rounds), [*"ABCD"], 1),
        bots.make("heaviest"),
    )
    while not match.is_over:
        if match.round.is_over:
            match = match.next_round()
        match = match.play(bot.choose(match.round.view(match.round.turn)))
    assert len(match.rounds) == rounds
    return records.dumps(match).encode()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fairness", description=__doc__)
    parser.add_argument("--repeats", type=int, default=3, help="bursts of each kind")
    parser.add_argument("--seconds", type=float, default=3, help="the most that a burst lasts")
    parser.add_argument("--rounds", type=int, default=1000, help="in the record")
    parser.add_argument("--quick", action="store_true", help="one burst of each kind, not stored")
    given = parser.parse_args()
    repeats, record = 1 if given.quick else given.repeats, long_record(given.rounds)
    print("Milliseconds, idle → longest under load (share of the target):")
    with tempfile.TemporaryDirectory() as folder, ServerProcess(str(Path(folder, "db"))) as server:
        cases = asyncio.run(measure(server.port, record, repeats, given.seconds))
    if not given.quick:
        report.save("fairness", {"repeats": repeats, "rounds": given.rounds, "cases": cases})


if __name__ == "__main__":
    main()
