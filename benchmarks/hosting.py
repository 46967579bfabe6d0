"""The commands of a server's owner, on a small database and on a large one.

The small one holds a club of five nights, the large one ten clubs of 520. `serve` is timed until it
has answered for a club. `connect` plays `medium` against `greedy`, to 50 points and to 1,000. Times
are milliseconds of processor time, the median of a few runs, and include starting Python.
"""

import argparse
import asyncio
import secrets
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

import httpx
import psutil

from benchmarks.calls import time_of
from benchmarks.club_history import store_club
from benchmarks.report import save
from doublenine.server.storage.database import open_database, parse_url
from doublenine.server.storage.journal import SqlJournal
from harness.servers import ServerProcess

# Clubs, the nights of each, and the target of a match.
SIZES = {"small": (1, 5, 50), "large": (10, 520, 1000)}


class Host(NamedTuple):
    database: Path
    club: str
    target: int

    def fresh(self) -> str:
        return str(self.database.with_name(secrets.token_hex(4)))

    def time_of(self, *arguments: str) -> float:
        return time_of(*arguments, "--database", str(self.database))


async def filled(database: Path, clubs: int, nights: int, target: int) -> Host:
    journal = SqlJournal(open_database(parse_url(str(database))))
    logs = [await store_club(journal, nights) for _ in range(clubs)]
    await journal.close()
    return Host(database, logs[0].id, target)


def serve(host: Host) -> float:
    with ServerProcess(str(host.database)) as server:
        httpx.get(f"{server.url}/api/clubs/{host.club}", trust_env=False).raise_for_status()
        return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def connect(host: Host) -> float:
    room = {
        "rules": {"game": "block", "options": {"target": host.target}},
        "seats": [{"kind": "bot", "bot": "greedy"}, {"kind": "friend"}],
        "settings": {"pace": "instant"},
    }
    with ServerProcess(host.fresh()) as server:
        made = httpx.post(f"{server.url}/api/rooms", json=room, trust_env=False)
        link = f"{server.url}/r/{made.raise_for_status().json()['room']}"
        return time_of("connect", "medium", link, "--matches", "1")


COMMANDS: dict[str, Callable[[Host], float]] = {
    "serve": serve,
    "connect": connect,
    "site": lambda host: time_of("site", host.fresh()),
    "backup": lambda host: host.time_of("backup", host.fresh()),
    "move": lambda host: host.time_of("move", host.fresh()),
    "club-link": lambda host: host.time_of("club-link", host.club),
    "club-link, listing": lambda host: host.time_of("club-link"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a short run, not stored")
    quick, figures = parser.parse_args().quick, {}
    with tempfile.TemporaryDirectory() as folder:
        hosts = [asyncio.run(filled(Path(folder) / name, *size)) for name, size in SIZES.items()]
        for name, timer in COMMANDS.items():
            times = [1000 * median(timer(h) for _ in range(1 if quick else 3)) for h in hosts]
            figures[f"doublenine {name}"] = dict(zip(SIZES, times, strict=True))
            print(f"doublenine {name:20}", *(f"{t:10.0f}" for t in times), flush=True)
    if not quick:
        save("hosting", {"milliseconds": figures})


if __name__ == "__main__":
    main()
