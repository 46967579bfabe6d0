"""What a move costs the server, beside an earlier release, in new matches and in long ones.

Both servers hold the same rooms as in `load`, and play by turns, so that a busy spell slows both
alike. The cost is all the processor time of the server's process, and all the bytes that one
socket gets, divided by the moves that people chose: passes, deals and results are counted in.
"""

import argparse
import asyncio
import gc
import random
import re
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import psutil

from benchmarks import report
from benchmarks.tables import PERIOD, SEATS, TARGET, Table, close, seated
from doublenine import Match, Rules, records
from doublenine.analysis.estimate import estimate
from harness.servers import ServerProcess

_LONG_ROOMS = 4
_LONG_PERIOD = 0.05
_LONG_MOVES = 45


def long_record(rounds: int) -> str:
    chance, rules = random.Random(0), Rules.preset("cuban", target=TARGET)
    match = Match.new(rules, list("ABCD"), seed=0)
    while len(match.rounds) < rounds:
        match = match.play(chance.choice(match.round.legal_moves()))
        match = match.next_round() if match.round.is_over else match
    # A record names every option, and an earlier release refuses those that it does not know.
    return re.sub(r"(?<=\[rules\]\n)(.+\n)+", f"target = {TARGET}\n", records.dumps(match))


async def _cost(
    server: ServerProcess, tables: Sequence[Table], moves: int, period: float
) -> tuple[float, float]:
    """Milliseconds and bytes, a move."""

    def used() -> tuple[float, float]:
        read = sum(client.bytes_read for table in tables for client in table.clients)
        return 1000 * sum(psutil.Process(server.process.pid).cpu_times()[:2]), read / SEATS

    time, read = used()
    await asyncio.gather(*(table.play(moves, period) for table in tables))
    count, now = moves * len(tables), used()
    return (now[0] - time) / count, (now[1] - read) / count


async def compare(
    servers: Sequence[ServerProcess], rooms: int, rounds: int, repeats: int
) -> dict[str, Any]:
    """`servers` are this release's and the earlier one's. With `rounds`, matches are that long."""
    record = long_record(rounds) if rounds else None
    pace = (_LONG_MOVES, _LONG_PERIOD) if rounds else (3, PERIOD)
    halls = [(server, await seated(server.url, rooms, record=record)) for server in servers]
    gc.freeze()
    turns = [[await _cost(*hall, *pace) for hall in halls] for _ in range(repeats)]
    for _, tables in halls:
        await close(tables)
    return {
        "rooms": rooms,
        "rounds": rounds,
        "ms": estimate([ours[0] for ours, _ in turns]),
        "earlier_ms": estimate([theirs[0] for _, theirs in turns]),
        "ratio": estimate([ours[0] / theirs[0] for ours, theirs in turns]),
        "bytes": estimate([ours[1] for ours, _ in turns]),
        "earlier_bytes": estimate([theirs[1] for _, theirs in turns]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", type=Path, required=True, help="an earlier one, unpacked")
    parser.add_argument("--rooms", type=int, default=500, help="of new matches; 0 for none")
    parser.add_argument("--rounds", type=int, nargs="*", default=[10, 100, 1000])
    parser.add_argument("--repeats", type=int, default=7)
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    cases = [(options.rooms, 0)] * bool(options.rooms)
    cases += [(_LONG_ROOMS, rounds) for rounds in options.rounds]
    rows = []
    for rooms, rounds in [(2, 3)] if options.quick else cases:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            servers = [
                stack.enter_context(ServerProcess(str(folder / f"{number}.db"), source=source))
                for number, source in enumerate([None, options.release.resolve() / "src"])
            ]
            repeats = 2 if options.quick else options.repeats
            rows.append(asyncio.run(compare(servers, rooms, rounds, repeats)))
        print(", ".join(f"{name} {value}" for name, value in rows[-1].items()), flush=True)
    if not options.quick:
        report.save("moves", {"rows": rows})


if __name__ == "__main__":
    main()
