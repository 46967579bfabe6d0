"""What really happened on an evening: when, what, and how the matches stood after it."""

import random
from dataclasses import dataclass, field, replace
from typing import Any

from doublenine.sheet import Entry, Sheet

Json = dict[str, Any]

_PEOPLE = ("Kari", "Ola", "Per", "Liv", "Nils")
_GAMES: tuple[tuple[str, Json], ...] = (
    ("block", {"target": 90}),
    ("fives", {"target": 120}),
    ("mexican-train", {"rounds": 5}),
)


@dataclass(eq=False)
class Event:
    """`action` is what a phone writes for it, but for the match. `at` is in seconds."""

    at: float
    action: Json
    start: "Event | None"
    """That of its match, unless it is one."""
    after: list[Sheet]
    """The evening's matches."""
    written: list[Json] = field(default_factory=list)
    """The changes that tell it rightly."""

    @property
    def kind(self) -> str:
        return str(self.action["type"])


class Truth:
    """Two matches of one game. Points are often alike from one round or turn to the next."""

    def __init__(self, chance: random.Random) -> None:
        self.events: list[Event] = []
        self._chance, self._now = chance, 0.0
        self._game, self._options = chance.choice(_GAMES)
        self._matches: list[Sheet] = []
        self._start: Event | None = None
        self._penalties = iter(range(1, 99))
        players = list(_PEOPLE[: chance.randint(2, 3)])
        for _ in range(2):
            self._play(chance.sample(players, len(players)))
            self._now += chance.uniform(120, 400)

    def _happens(self, sheet: Sheet, kind: str, **said: Any) -> None:
        self._matches[-1] = sheet
        self.events.append(Event(self._now, {"type": kind, **said}, self._start, [*self._matches]))

    def _play(self, players: list[str]) -> None:
        self._matches.append(Sheet.new(players, self._game, **self._options))
        self._start, rules = None, {"game": self._game, "options": self._options}
        lineup = [{"id": name, "name": name} for name in players]
        self._happens(self._matches[-1], "start", players=lineup, rules=rules)
        self._start = self.events[-1]
        while not self._matches[-1].winners:
            # The tiles are shuffled, and the last round is written down meanwhile.
            self._now += self._chance.uniform(60, 90)
            for step in (self._come_and_go, self._turns, self._end_round):
                if not self._matches[-1].winners:
                    step()

    def _playing(self) -> list[int]:
        sheet = self._matches[-1]
        return [c for c in range(len(sheet.players)) if c not in sheet.entry(sheet.current).away]

    def _come_and_go(self) -> None:
        sheet, luck = self._matches[-1], self._chance.random()
        column = self._chance.choice(self._playing())
        name = sheet.players[column]
        if luck < 0.1 and sheet.rounds and len(sheet.players) < 4:
            name, start = _PEOPLE[len(sheet.players)], sheet.worst_total
            said = {"newcomer": {"id": name, "name": name}, "start": start}
            self._happens(sheet.arrive(name), "attend", player=name, status="plays", **said)
        elif 0.1 < luck < 0.25 and len(self._playing()) > 2:
            self._happens(sheet.sit_out(column), "attend", player=name, status="sits")
        elif 0.25 < luck < 0.33 and len(self._playing()) > 2:
            self._happens(sheet.leave(column), "attend", player=name, status="gone")

    def _turns(self) -> None:
        chance = self._chance
        for _ in range(4):
            self._now += chance.uniform(15, 60)
            sheet, luck, column = self._matches[-1], chance.random(), chance.choice(self._playing())
            name = sheet.players[column]
            if sheet.winners:
                return
            if luck < 0.05:
                points = next(self._penalties) * (1 if sheet.rules.lowest_wins else -1)
                self._happens(sheet.adjust(column, points), "adjust", player=name, points=points)
            elif luck < 0.065 and sheet.current:
                self._happens(sheet.end(), "end")
            elif luck < 0.08 and not sheet.entry(sheet.current).ends:
                self._happens(sheet.end(now=False), "end", finish_round=True)
            elif luck > 0.5 and sheet.rules.scores_in_play:
                points = chance.choice([5, 10, 10, 15])
                self._happens(sheet.score(column, points), "score", player=name, points=points)

    def _end_round(self) -> None:
        self._now += self._chance.uniform(20, 60)
        sheet, playing = self._matches[-1], self._playing()
        out = self._chance.choice(playing)
        left = {c: 0 if c == out else self._chance.randint(6, 22) for c in playing}
        entry = replace(Entry.left(*map(left.get, range(len(sheet.players)))), sure=True)
        hands = {sheet.players[column]: str(pips) for column, pips in left.items()}
        self._happens(sheet.add(entry), "write", entry={"hands": hands})
