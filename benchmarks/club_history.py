"""How long a club with ten years of weekly nights holds up the other rooms of its server.

A task that stands for them asks for the event loop over and over. The figure is the most processor
time that passed between two of its turns, so other programs on the machine hardly change it.
"""

import argparse
import asyncio
import datetime
import json
import random
import secrets
import tempfile
import time
from collections.abc import Awaitable, Iterator
from pathlib import Path
from typing import Any

from benchmarks.report import save
from doublenine.server.pool import ProcessPool
from doublenine.server.running import collect_garbage_seldom
from doublenine.server.storage.database import open_database, parse_url
from doublenine.server.storage.journal import SqlJournal
from doublenine.service.dispatch import Request, answer
from doublenine.service.journal import Log
from doublenine.service.limits import Limits, Meters
from doublenine.service.services import Services

ROUNDS, PHONES = 5, 40
REQUESTS = [
    ("first load", "", PHONES),
    ("first season", "/season", PHONES),
    ("season again", "/season", PHONES),
    ("player", "/players/p0", PHONES),
    ("results as CSV", "/csv", 1),
    ("nights as CSV", "/csv?what=nights", 1),
    ("backup", "/backup", 1),
]


def backup_of_years(nights: int, players: int) -> dict[str, Any]:
    """Cuban with rotating partners, all in one season, with made-up results."""
    chance, ids = random.Random(0), [f"p{number}" for number in range(players)]

    def round_() -> dict[str, Any]:
        order = chance.sample(ids, players)
        fours = (order[at : at + 4] for at in range(0, players, 4))
        won = {"totals": [100, chance.randrange(100)], "winner": 0}
        return {"tables": [{"sides": [four[:2], four[2:]], "result": won} for four in fours]}

    def night(number: int) -> dict[str, Any]:
        date = datetime.date(2016, 1, 7) + datetime.timedelta(weeks=number)
        opened = {"night": number, "date": date.isoformat(), "season": "Always"}
        played = {"here": [[each] for each in ids], "rounds": [round_() for _ in range(ROUNDS)]}
        return {"opened": opened, **settings, **played, "ended": True}

    settings = {"rules": {"game": "cuban"}, "regulations": {}}
    head = {"format": "doublenine-club", "version": 1, "name": "Los Nueve", **settings, "pairs": []}
    roster = [{"player": each, "name": each.upper()} for each in ids]
    return {**head, "players": roster, "nights": [night(number) for number in range(nights)]}


def log_of(backup: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The events that playing those nights would have stored: one for each tick and result."""
    yield {"type": "configure", "name": backup["name"], "rules": backup["rules"]}
    yield from ({"type": "player", **player} for player in backup["players"])
    for number, night in enumerate(backup["nights"]):
        yield {"type": "open", **night["opened"]}
        yield from ({"type": "attend", "night": number, "entrants": [e]} for e in night["here"])
        for played in night["rounds"]:
            name, tables = secrets.token_hex(5), played["tables"]
            draw = {"tables": [table["sides"] for table in tables], "out": [], "bracket": []}
            yield {"type": "drawn", "night": number, "round": name, "key": name, **draw}
            for at, table in enumerate(tables):
                yield {"type": "result", "table": f"{name}-{at}", "result": table["result"]}


async def store_club(journal: SqlJournal, nights: int) -> Log:
    events = log_of(backup_of_years(nights, PHONES))
    return await journal.create("club", [{"format": 2, "command": "", "event": e} for e in events])


async def held_up(work: Awaitable[object]) -> dict[str, float]:
    task, longest = asyncio.ensure_future(work), 0.0
    began = last = time.thread_time()
    while not task.done():
        await asyncio.sleep(0.001)
        longest, last = max(longest, time.thread_time() - last), time.thread_time()
    task.result()
    return {"longest_ms": 1000 * longest, "total_ms": 1000 * (last - began)}


async def measure(file: Path, nights: int) -> dict[str, dict[str, float]]:
    journal = SqlJournal(open_database(parse_url(str(file))))
    log = await store_club(journal, nights)
    services = Services(journal, ProcessPool(), Meters(Limits()))

    async def get(path: str) -> None:
        status, reply = await answer(services, Request("GET", f"/api{path}"))
        assert status == 200, json.loads(reply.body)

    await answer(services, Request("GET", "/api/no-such-route"))  # This imports the routes.
    collect_garbage_seldom()
    club = f"/clubs/{log.id}"
    found = {}
    for name, path, phones in REQUESTS:
        found[name] = await held_up(asyncio.gather(*(get(club + path) for _ in range(phones))))
    await services.close()
    await journal.close()
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a short run, not stored")
    quick = parser.parse_args().quick
    with tempfile.TemporaryDirectory() as folder:
        found = asyncio.run(measure(Path(folder) / "club.db", 5 if quick else 520))
    for name, figures in found.items():
        print("{:18} {longest_ms:4.0f} ms at once, {total_ms:6.0f} in all".format(name, **figures))
    if not quick:
        save("club_history", found)


if __name__ == "__main__":
    main()
