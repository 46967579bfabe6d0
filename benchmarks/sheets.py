"""Evenings on a bad network, and whether a write costs more as a sheet grows."""

import argparse
import asyncio
import gc
import time
import tracemalloc
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from benchmarks import report
from benchmarks.evenings.homes import NAMES, Home, Phone
from benchmarks.evenings.simulation import WAYS, Evening, pages
from doublenine.sheet import Sheet
from doublenine.terminal.sheet import Scorer

_HANDS = dict(zip(NAMES, ("0", "1", "2"), strict=True))


def evenings(way: str, count: int) -> dict[str, Any]:
    figures: Counter[str] = Counter()
    failed = []
    with pages() as tell:
        for seed in range(count):
            evening = Evening(seed, way, tell)
            try:
                asyncio.run(evening.play())
            except AssertionError as error:
                failed.append(seed)
                print(f"Evening {seed}, {way}: {error!r}", flush=True)
            figures += evening.figures
    return {"evenings": count, "failed": failed, "questions": 0, **figures}


def writer(matches: int, rounds: int) -> Callable[[], float]:
    """Times a write, in ms: stored and scored on a device, and then sent to a server."""
    phone, server = Phone("a"), Home()

    async def fill() -> None:
        for match in range(matches):
            await phone.start(target=100_000)
            for _ in range(rounds if match == matches - 1 else 10):
                await phone.write(hands=_HANDS)
        await phone.sync(server)

    async def write(times: int = 10) -> float:
        # Both sheets share one heap, and a full collection would fall on either by chance.
        gc.collect()
        start = time.process_time()
        for _ in range(times):
            await phone.write(hands=_HANDS)
            await phone.sync(server)
        return (time.process_time() - start) * 1000 / times

    asyncio.run(fill())
    return lambda: asyncio.run(write())


def at_the_prompt(rounds: int) -> float:
    """The CPU time, in ms a round, of typing so many, with the file saved after each."""
    typed = StringIO("0 1 2\n" * rounds)
    with TemporaryDirectory() as folder, patch("sys.stdin", typed), redirect_stdout(StringIO()):
        scorer = Scorer(Sheet.new(NAMES, target=100_000), Path(folder) / "sheet.csv")
        start = time.process_time()
        scorer.run()
        assert len(scorer.sheet.rounds) == rounds
        return (time.process_time() - start) * 1000 / rounds


def peak_megabytes(rounds: int) -> float:
    tracemalloc.start()
    at_the_prompt(rounds)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.sheets", description=__doc__)
    parser.add_argument("--evenings", type=int, default=1000)
    parser.add_argument("--quick", action="store_true", help="a short run, not stored")
    given = parser.parse_args()
    scale = 10 if given.quick else 1

    counts = (given.evenings // scale // share for share in (10, 5, 1))
    figures: dict[str, Any] = {
        way: evenings(way, count) for way, count in zip(WAYS, counts, strict=True)
    }
    print(figures, flush=True)
    long, short = writer(200 // scale, 1000 // scale), writer(1, 30)
    figures["write_ms"] = report.side_by_side(long, short)
    figures["terminal_ms"] = report.side_by_side(
        lambda: at_the_prompt(730 // scale), lambda: at_the_prompt(73), repeats=5
    )
    figures["terminal_mb"] = {rounds: peak_megabytes(rounds) for rounds in (73, 730 // scale)}
    for name in ("write_ms", "terminal_ms", "terminal_mb"):
        print(name, figures[name])
    if any(figures[way]["failed"] for way in WAYS):
        raise SystemExit("Some evenings failed.")
    if not given.quick:
        report.save("sheets", figures)


if __name__ == "__main__":
    main()
