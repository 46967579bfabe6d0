"""Many rooms of four sockets on one server process, each with a move every two seconds.

A move's time runs from just before it is sent until the last of the room's four sockets has
the frame that shows it, so it includes the commit. The rooms play Cuban, whose long rounds make
large states. Forced passes, deals and score screens come on top of the moves. All on loopback.
Each room's first two moves, in which it wakes from waiting for the others to be set up, are
not counted.
"""

import argparse
import asyncio
import gc
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import psutil

from benchmarks import report
from benchmarks.tables import PERIOD, close, seated
from harness.postgres import Postgres
from harness.servers import ServerProcess

_WARM_UP_MOVES = 2
_GIVE_UP_SECONDS = 900


async def measure(server: ServerProcess, rooms: int, seconds: float) -> dict[str, float]:
    tables = await seated(server.url, rooms)
    # A collection here would be counted against the server.
    gc.disable()
    process = psutil.Process(server.process.pid)
    moves = _WARM_UP_MOVES + round(seconds / PERIOD)
    playing = asyncio.gather(*(table.play(moves) for table in tables))
    await asyncio.sleep(_WARM_UP_MOVES * PERIOD)
    start = time.perf_counter()
    process.cpu_percent()
    memory = 0
    while not playing.done():
        memory = max(memory, process.memory_info().rss)
        await asyncio.wait([playing], timeout=1)
    await playing
    elapsed, busy = time.perf_counter() - start, process.cpu_percent()
    gc.enable()
    await close(tables)
    times = [1000 * each for table in tables for each in table.times[_WARM_UP_MOVES:]]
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=500, choices=range(1, 4001), metavar="N")
    parser.add_argument("--seconds", type=int, default=60, choices=range(4, 601), metavar="N")
    parser.add_argument("--postgresql", action="store_true", help="start one, in place of SQLite")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    rooms, seconds = (10, 4) if options.quick else (options.rooms, options.seconds)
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
