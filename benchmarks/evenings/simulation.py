"""Two or three phones write down an evening, through the page's own log under Node.

Each phone has its own service, which scores its log. Whenever a phone has all that was written and
shows no question, its totals, winners and history must be the truth.
"""

import heapq
import json
import random
import re
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path

from benchmarks.evenings.homes import SHEET, Home, Json
from benchmarks.evenings.truth import Event, Truth
from doublenine.sheet.history import careers

WAYS = ("one phone", "online", "apart")
_EPOCH = 1_800_000_000
_RETRY, _PATIENCE = 2.5, 8.0
"""The page's, in seconds."""

Pages = Callable[[Json], Json]


@contextmanager
def pages() -> Iterator[Pages]:
    node = shutil.which("node", path=str(Path(sys.executable).parent)) or "node"
    command = [node, str(Path(__file__).with_name("page.mjs"))]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:

        def tell(said: Json) -> Json:
            assert run.stdin
            assert run.stdout
            print(json.dumps(said), file=run.stdin, flush=True)
            return dict(json.loads(run.stdout.readline()))

        yield tell


class Phone(Home):
    def __init__(self, name: str, ahead: float) -> None:
        super().__init__()
        self.name, self.ahead = name, ahead
        self.offline: list[tuple[float, float]] = []
        self.call_made: int | None = None
        self.again = False
        self.unsent = 0
        self.has: set[str] = set()

    async def state(self) -> Json:
        return dict((await self.post("changes", {"by": self.name}))["state"])


class Evening:
    def __init__(self, seed: int, way: str, tell: Pages) -> None:
        self.chance = chance = random.Random(f"{seed} {way}")
        self.way, self.events, self._tell = way, Truth(chance).events, tell
        self.server = Home()
        self.phones = [Phone(n, chance.uniform(-90, 90)) for n in "abc"[: chance.randint(2, 3)]]
        self.figures: Counter[str] = Counter()
        self.now = -120.0
        self._due: list[tuple[float, int, Callable[[], Awaitable[None]]]] = []
        self._order = count()
        self._made: list[Json] = []
        self._unwritten = 0
        self._told = 1
        self._asked: list[set[str]] = []

    async def play(self) -> None:
        """Raises `AssertionError` if a phone ever shows what did not happen."""
        for phone in self.phones:
            await self._page(phone, "new")
        await self._write(self.phones[0], self.events[0], self.events[0].action)
        # The others open the link, and then the game begins.
        for phone in self.phones[1:]:
            self._at(-60, partial(self._exchange, phone))
        for phone in self.phones if self.way == "apart" else ():
            for _ in range(self.chance.choice([0, 1, 1, 2])):
                begin = self.chance.uniform(0, self.events[-1].at)
                phone.offline.append((begin, end := begin + self.chance.uniform(60, 1500)))
                self._at(end, partial(self._exchange, phone))
                self.figures["spells offline"] += 1
        habits = [1.0, 0.0, 0.0]
        for number, event in enumerate(self.events[1:], 2):
            if self.way != "one phone" and self.chance.random() < 0.15:
                habits = [self.chance.choice([0, 0.5, 0.9, 1]) for _ in self.phones]
            keen = [
                p for p, h in zip(self.phones, habits, strict=False) if self.chance.random() < h
            ]
            self._at(
                event.at, partial(self._happen, number, keen or [self.chance.choice(self.phones)])
            )
        await self._run()
        for _ in range(2):
            for phone in self.phones:
                await self._exchange(phone)
                await self._run()
                await self._answer(phone)
                await self._run()
        for phone in self.phones:
            phone.restart()
            assert await self._check(phone), f"{phone.name} never settles"
            assert not phone.unsent, f"{phone.name} has not sent all"
        await self._check_history()
        assert len(self._asked) <= self.figures["spells offline"] + self.figures["restored"], (
            "too many questions"
        )
        self.figures.update({"questions": len(self._asked), "changes": len(self._made)})

    def _at(self, time: float, work: Callable[[], Awaitable[None]]) -> None:
        heapq.heappush(self._due, (time, next(self._order), work))

    async def _run(self) -> None:
        while self._due:
            time, _, work = heapq.heappop(self._due)
            self.now = max(self.now, time)
            await work()

    # The people.

    async def _happen(self, number: int, writers: list[Phone]) -> None:
        for phone in self.phones:
            await self._check(phone)
            if self.chance.random() < 0.3:
                await self._answer(phone)
        self._told, event, chance = number, self.events[number - 1], self.chance
        words = [event.action] * len(writers)
        if event.kind == "write" and len(writers) > 1:
            hands, luck = [*event.action["entry"]["hands"].items()], chance.random()
            if luck < 0.2 and len(hands) >= len(writers):
                own = (dict(hands[at :: len(writers)]) for at in range(len(writers)))
                words = [{"type": "write", "entry": {"hands": h, "part": True}} for h in own]
            elif luck < 0.3 and self.way == "apart":
                slip = {name: str(max(int(pips) - 5, 0)) for name, pips in hands}
                words[0] = {"type": "write", "entry": {"hands": slip}}
        for phone, action in zip(writers, words, strict=True):
            delay = chance.uniform(*{"score": (0.5, 4), "write": (5, 45)}.get(event.kind, (2, 12)))
            self._unwritten += 1
            self._at(self.now + delay, partial(self._write_down, phone, event, action))

    async def _write_down(self, phone: Phone, event: Event, action: Json) -> None:
        """As somebody does who looks at their own sheet first."""
        self._unwritten -= 1
        if (state := await phone.state())["questions"] and not state["current"]:
            await self._answer(phone)
        for missed in self.events[: self.events.index(event)]:
            if event.start and event.start in (missed, missed.start) and not _shows(phone, missed):
                await self._make_up(phone, missed, event)
        state = await phone.state()
        if event.kind == "write":
            await self._write_round(phone, event, action, state)
        elif not _shows(phone, event):
            await self._write(phone, event, action)

    async def _make_up(self, phone: Phone, missed: Event, event: Event) -> None:
        """Write afterwards what this phone's sheet cannot go on without."""
        state = await phone.state()
        if missed.kind == "start":
            names = [player["name"] for player in missed.action["players"]]
            is_usable = state["current"] and not state["ends"] and not state["gone"]
            if not is_usable or set(state["players"]) != set(names) or self.chance.random() < 0.7:
                await self._write(phone, missed, missed.action)
        elif missed.action.get("newcomer") and missed.action["player"] not in state["players"]:
            await self._write(phone, missed, missed.action)

    async def _write_round(self, phone: Phone, event: Event, action: Json, state: Json) -> None:
        rounds = [*state["rounds"], *filter(None, [state["current"]])]
        mine = {c["id"] for c in self._made if c.get("event") is event}
        shown = next((round_ for round_ in rounds if mine & set(round_["marks"])), None)
        if shown and action["entry"].get("part"):
            hands = shown["written"]["hands"] | action["entry"]["hands"]
            entry = {"hands": hands, "part": hands != event.action["entry"]["hands"]}
            await self._write(phone, event, action | {"entry": entry, "replaces": shown["heads"]})
        elif shown and action is event.action and not _shows(phone, event):
            await self._write(phone, event, action | {"replaces": shown["heads"]})
        elif not shown and not _shows(phone, event):
            await self._write(phone, event, action)

    async def _write(self, phone: Phone, event: Event, action: Json) -> None:
        state = await phone.state() if phone.has else {"matches": 0, "seen": {}}
        if event.kind == "start":
            match = f"{state['matches']}.{phone.name}{len(self._made)}"
            placed = action | {"match": match, "at": _EPOCH + self.now}
        else:
            placed = (
                action
                | {"match": state["match_id"]}
                | ({"sure": True} if event.kind == "write" else {})
            )
        (change,) = await self._act(phone, [placed], state["seen"])
        change["event"] = event
        if action.get("entry") == event.action.get("entry") or action["entry"].get("part"):
            event.written.append(change)

    async def _act(self, phone: Phone, actions: list[Json], seen: Json) -> list[Json]:
        made: list[Json] = (await self._page(phone, "write", actions=actions, seen=seen))["made"]
        self._made += made
        await self._exchange(phone)
        return made

    async def _answer(self, phone: Phone) -> None:
        """Tick each thing that happened, once, going by the words and times that are shown."""
        state = await phone.state()
        for question in state["questions"]:
            assert question["kind"] == "apart", question["message"]
            if not any(set(question["about"]) <= earlier for earlier in self._asked):
                self._asked.append(set(question["about"]))
            ticked: set[tuple[Event, str]] = set()
            move: Json = {"type": "move", "match": question["match"], "keep": [], "drop": []}
            for line in question["lines"]:
                told = _told_by(line["text"], line["clock"] / 1000 - _EPOCH, self.events)
                move["keep" if told - ticked else "drop"] += line["marks"]
                self.figures["ticks changed"] += bool(told - ticked) != line["ticked"]
                ticked |= told
            await self._act(phone, [move], state["seen"])

    async def _check(self, phone: Phone) -> bool:
        if self._unwritten or len(phone.has) < len(self._made):
            return False
        if (await phone.state())["questions"]:
            return False
        shown = (await phone.call("/history", {"sheets": [SHEET]}))[1]["matches"][::-1]
        truth = self.events[self._told - 1].after
        assert len(shown) == len(truth), f"{len(shown)} matches at {self.now:.0f} s"
        for match, sheet in zip(shown, truth, strict=True):
            totals = dict(zip(match["sides"], match["totals"], strict=True))
            assert totals == dict(zip(sheet.players, sheet.totals, strict=True)), (
                self.now,
                totals,
                sheet.totals,
            )
            winners = {match["sides"][side] for side in match["winners"]}
            assert winners == {sheet.players[column] for column in sheet.winners}, (
                self.now,
                winners,
            )
        self.figures["checks"] += 1
        return True

    async def _check_history(self) -> None:
        shown = (await self.server.call("/history", {"sheets": [SHEET]}))[1]["players"]
        truth, _ = careers(self.events[-1].after)
        assert [(c["names"], c["played"], c["wins"], c["average_place"]) for c in shown] == [
            (list(c.names), c.played, c.wins, c.average_place) for c in truth
        ]

    # The network.

    async def _page(self, phone: Phone, op: str, **said: object) -> Json:
        now = round((_EPOCH + self.now + phone.ahead) * 1000)
        did = self._tell({"name": phone.name, "now": now, "op": op, **said})
        events, log = [json.loads(text)["data"] for text in did["stored"]], phone.journal.logs
        if events:
            await phone.journal.append(SHEET, len(log.setdefault(SHEET, [])), events)
        phone.has |= {event["change"]["id"] for event in events if "change" in event}
        phone.unsent = did["unsent"]
        if offer := did.get("offer"):
            phone.call_made = offer["call"]
            self._send(phone, partial(self._receive, phone, **offer))
            self._at(self.now + _PATIENCE, partial(self._hear, phone, offer["call"], None))
        return did

    def _is_offline(self, phone: Phone) -> bool:
        return any(begin <= self.now < end for begin, end in phone.offline)

    def _send(self, phone: Phone, arrive: Callable[[], Awaitable[None]]) -> None:
        luck = self.chance.random()
        fate = (
            "dropped"
            if luck < 0.04 or self._is_offline(phone)
            else "repeated"
            if luck > 0.9
            else "sent"
        )
        self.figures[fate] += 1
        if fate != "dropped":
            self._at(self.now + self.chance.uniform(0.02, 0.6), arrive)
        if fate == "repeated":
            self._at(self.now + self.chance.uniform(0.02, 300), arrive)

    async def _exchange(self, phone: Phone) -> None:
        if phone.call_made:
            phone.again = True
        elif not self._is_offline(phone):
            if self.chance.random() < 0.03:
                phone.restart()
                await self._page(phone, "reload")
            await self._page(phone, "exchange")

    async def _receive(self, phone: Phone, call: int, offer: Json) -> None:
        log = self.server.journal.logs.get(SHEET, [])
        if self.way == "apart" and len(log) > 1 and self.chance.random() < 0.003:
            # The server is restored from a backup.
            del log[self.chance.randint(1, len(log)) :]
            self.server.restart()
            self.figures["restored"] += 1
            self._tell_news(None)
        length = len(log)
        status, answer = await self.server.call(f"/{SHEET}/sync", offer)
        heard = answer | {"now": (_EPOCH + self.now) * 1000} if status == 200 else None
        self._send(phone, partial(self._hear, phone, call, heard))
        if len(self.server.journal.logs.get(SHEET, [])) > length:
            self._tell_news(phone)

    def _tell_news(self, but: Phone | None) -> None:
        for phone in self.phones:
            if phone is not but and phone.has:
                self._at(self.now + self.chance.uniform(0.02, 0.3), partial(self._exchange, phone))

    async def _hear(self, phone: Phone, call: int, answer: Json | None) -> None:
        if phone.call_made != call:
            return
        phone.call_made = None
        did = await self._page(phone, "answer", call=call, answer=answer)
        if did.get("failed") or (phone.again and not phone.call_made):
            phone.again = False
            self._at(self.now + _RETRY * bool(did.get("failed")), partial(self._exchange, phone))


def _shows(phone: Phone, event: Event) -> bool:
    return any(change["id"] in phone.has for change in event.written)


def _told_by(text: str, at: float, events: list[Event]) -> set[tuple[Event, str]]:
    """Which event a line tells of, and which parts of it; none, if it is a slip."""
    for event in reversed(events):
        action, is_recent = event.action, at - event.at < 60
        if event.at > at + 2:
            continue
        if event.kind == "write" and is_recent and text.startswith("Pips left"):
            said = dict(re.findall(r"(\w+) (\d+)", text))
            return {
                (event, name) for name in said if said.items() <= action["entry"]["hands"].items()
            }
        if text.startswith(_words(action)) and (is_recent or event.kind in ("start", "attend")):
            return {(event, "")}
    return set()


def _words(action: Json) -> str:
    match action:
        case {"type": "score" | "adjust" as kind, "player": name, "points": points}:
            return f"{name} {points:+} {'during' if kind == 'score' else 'as a'}"
        case {"type": "attend", "player": name, "status": status}:
            return f"{name} " + {"plays": "arrives", "sits": "sits", "gone": "leaves"}[status]
        case {"type": "end"}:
            return "The match ends"
    return "New match" if action["type"] == "start" else "Pips left?"
