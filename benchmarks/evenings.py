"""Evenings on one sheet: three devices and a server, on a network that does its worst.

Each has a service of its own, and is spoken to through the routes, as the browser does.
"""

import json
import random
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, cast

from doublenine.service.dispatch import Request, answer
from doublenine.service.journal import Conflict, Entry, Log, Notice, Watch, Watches
from doublenine.service.limits import Limits, Meters
from doublenine.service.pool import Pool
from doublenine.service.services import Services
from doublenine.service.sheets.store import SheetStore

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

    async def read(self, log_id: str, start: int = 0) -> list[Entry]:
        return self.logs[log_id][start:]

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
    """Does what the page does: stamps each action, stores it at home, and shows what comes back."""

    def __init__(self, name: str, clock: int = 0) -> None:
        super().__init__()
        self.name, self.clock = name, clock
        self.state: Json = {}
        self.made: list[Json] = []

    async def do(self, *actions: Json, match: str | None = None) -> Json:
        changes = []
        for action in actions:
            self.clock = max(self.clock, self.state.get("clock", 0)) + 1
            stamp = {"id": f"{self.name}{len(self.made)}", "by": self.name, "clock": self.clock}
            self.made.append({**stamp, "action": action})
            changes.append(self.made[-1])
        sight = await self.post("changes", {"changes": changes, "by": self.name, "match": match})
        self.state = sight["state"] or {}
        return self.state

    async def start(
        self, names: Sequence[str] = NAMES, game: str = "block", **options: Any
    ) -> Json:
        players = [{"id": name, "name": name} for name in names]
        start = {"type": "start", "match": "0", "players": players, "at": 0}
        start["rules"] = {"game": game, "options": options}
        if state := self.state:
            number = int(state["match_id"].partition(".")[0]) + 1
            seen = state["seen"] | {self.name: self.clock}
            start |= {"match": f"{number}.{''.join(names)}", "at": number}
            start["closes"] = {"match": state["match_id"], "seen": seen}
        return await self.do(start)

    def mark(self, kind: str, round_: Json | None = None, **said: Any) -> Json:
        """An action in the match that is shown: by default, in the round being played."""
        where = {"match": self.state["match_id"], "round": (round_ or self.state["current"])["id"]}
        return {"type": kind, **where, **said}

    async def write(self, round_: Json | None = None, *, sure: bool = False, **entry: Any) -> Json:
        said = {"entry": entry, "replaces": round_["heads"] if round_ else [], "sure": sure}
        return await self.do(self.mark("write", round_, reopens=self.state["closed"], **said))

    async def delete(self, round_: Json) -> Json:
        return await self.do(self.mark("move", round_, drop=round_["marks"], deleted=True))

    async def sync(self, server: Home) -> Json:
        offer = await self.post("relay", {})
        while True:
            heard = await server.post("sync", offer)
            offer = await self.post("relay", {"answer": heard})
            if not heard["more"] and not offer.get("changes"):
                return await self.do()


class Evening:
    """Every entry has a number of its own, by which it is found again on the sheet at the end."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.server = Home()
        # Their clocks are not set alike.
        self.phones = [Phone(name, self.random.randrange(50)) for name in "abc"]
        self.in_flight: list[tuple[Phone, str, Json]] = []
        self.figures: Counter[str] = Counter()
        self._numbers = iter(range(1, 10_000))
        self._target = self.random.choice([60, 300, 5000])

    async def play(self, steps: int) -> None:
        await self.phones[0].start(game="fives", target=self._target)
        for phone in self.phones:
            await phone.sync(self.server)
        for _ in range(steps):
            phone = self.random.choice(self.phones)
            await phone.do()
            await self._act(phone)
            await self._network()
        for phone in self.phones * 2:
            await phone.sync(self.server)
        # Stragglers must do no harm either.
        while self.in_flight:
            await self._deliver()
        for phone in self.phones * 2:
            await phone.sync(self.server)

    async def _act(self, phone: Phone) -> None:
        pick, state = self.random.choice, phone.state
        kind = pick(
            ["write"] * 5 + ["hand", "score", "correct", "delete", "answer"] * 2 + ["match"]
        )
        rounds, number = state["rounds"], next(self._numbers)
        ids = [player["id"] for player in state["lineup"]]
        if kind == "answer" and state["questions"]:
            await phone.do(*pick(pick(state["questions"])["choices"])["actions"])
        elif kind == "delete" and rounds:
            await phone.delete(pick(rounds))
        elif kind == "correct" and rounds:
            await phone.write(pick(rounds), winner=pick(ids), number=number, exact=True)
        elif kind == "match" or not state["current"]:
            await phone.start(pick([NAMES, NAMES, NAMES[::-1]]), "fives", target=self._target)
        elif kind == "score":
            await phone.do(phone.mark("score", player=pick(ids), points=number, sure=True))
        elif kind == "hand":
            await phone.write(
                hands={ids[self.phones.index(phone)]: str(number)}, part=True, sure=True
            )
        else:
            await phone.write(winner=pick(ids), number=number, exact=True)

    async def _network(self) -> None:
        chance = self.random.random
        for phone in self.phones:
            if chance() < 0.4:
                self.in_flight.append((phone, "sync", await phone.post("relay", {})))
        while self.in_flight and chance() < 0.75:
            await self._deliver()
        if chance() < 0.03:
            self.random.choice([self.server, *self.phones]).restart()
        if chance() < 0.005:
            # The server is restored from an old backup.
            log = self.server.journal.logs[SHEET]
            del log[self.random.randint(1, len(log)) :]
            self.server.restart()

    async def _deliver(self) -> None:
        """Any of the messages on their way, or none, or one that will come again."""
        at, fate = self.random.randrange(len(self.in_flight)), self.random.random()
        phone, route, body = self.in_flight[at] if fate < 0.15 else self.in_flight.pop(at)
        self.figures["repeated" if fate < 0.15 else "dropped" if fate > 0.8 else "delivered"] += 1
        if fate > 0.8:
            return
        if route == "sync":
            self.in_flight.append((phone, "relay", await self.server.post("sync", body)))
        else:
            await phone.post("relay", {"answer": body})

    async def matches(self, home: Home) -> list[Json]:
        """Each match as this home shows it, without what is its own business."""
        count = (await home.call(f"/{SHEET}"))[1]["matches"]
        states = [(await home.call(f"/{SHEET}?match={match}"))[1] for match in range(count)]
        for state in states:
            del state["unsent"]
            for round_ in [*state["rounds"], state["current"] or {}]:
                round_.pop("unsent", None), round_.pop("key", None)
        return states

    async def check(self) -> None:
        """All end alike, and each entry counts once, is asked about, or was removed by a person."""
        states = await self.matches(self.server)
        for phone in self.phones:
            assert await self.matches(phone) == states, "two copies differ"
            assert phone.state["unsent"] == 0
            phone.restart()
        assert await self.matches(self.phones[0]) == states, "a copy differs after a restart"

        changes = [change for phone in self.phones for change in phone.made]
        changes.sort(key=lambda change: (change["clock"], change["id"]))
        entries = {
            c["id"]: c["action"] for c in changes if c["action"]["type"] in ("write", "score")
        }
        dropped: set[str] = set()
        for action in (change["action"] for change in changes):
            dropped = (dropped | set(action.get("drop", ()))) - set(action.get("put", ()))
        corrected = {
            old
            for id_, new in entries.items()
            if id_ not in dropped
            for old in new.get("replaces", ())
        }
        asked = await self._asked_about()
        counted = Counter(number for state in states for number in _numbers_counted(state))
        for id_, action in entries.items():
            # An answer repeats the numbers of the entries that it replaces.
            times = max(counted[number] for number in _numbers(action))
            assert times <= 1, f"{id_} counts twice"
            fates = {"counted": times, "asked": id_ in asked, "removed": id_ in dropped | corrected}
            fate = next((name for name, holds in fates.items() if holds), None)
            assert fate, f"{id_} is lost"
            self.figures[fate] += 1

    async def _asked_about(self) -> set[str]:
        """From the book itself, since a state lists only so many questions at once."""
        book = await self.server.services.part(SheetStore).get(SHEET)
        return {change.id for _, question in book.questions() for change in question.about}


def _numbers(action: Json) -> list[int]:
    if action["type"] == "score":
        return [action["points"]]
    return [*map(int, action["entry"].get("hands", {}).values())] or [action["entry"]["number"]]


def _numbers_counted(state: Json) -> list[int]:
    """Those in the match's rounds, once their points are seen to add up to its totals."""
    rounds = [r for r in [*state["rounds"], state["current"]] if r and r["counted"]]
    assert [sum(r["points"][c] for r in rounds) for c in range(len(NAMES))] == state["totals"]
    numbers = []
    for round_ in rounds:
        entry, scores = round_["entry"], [points for _, points in round_["in_play"]]
        ending = [int(hand) for hand in entry["hands"] if hand] or [entry["number"] or 0]
        if state["current"] and not entry["hands"]:
            assert sum(round_["points"]) == sum(scores + ending)
        numbers += scores + ending
    return numbers
