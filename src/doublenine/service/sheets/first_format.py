"""Logs of format 1, in which each event is a whole match heading or a whole round, as changes.

The same event always gives the same changes, so that they can be exchanged like any others.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from doublenine.service.journal import Entry as Logged
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.sheets.changes import (
    SERVER,
    Action,
    AmendMatch,
    Award,
    MoveLines,
    SheetChange,
    SheetPlayer,
    StartMatch,
    Write,
)
from doublenine.service.sheets.entries import written_of
from doublenine.sheet import Entry, Hand

_MOST_AN_EVENT = 1000


@dataclass
class _Round:
    entry: dict[str, Any] = field(default_factory=dict)
    writes: list[str] = field(default_factory=list)
    scores: list[tuple[str, list[int]]] = field(default_factory=list)
    deleted: bool = False


def _entry(hands: Sequence[str] = (), bonus: str | None = None, **said: Any) -> Entry:
    read = tuple(Hand.parse(text) if text.strip() else None for text in hands)
    return Entry(read if any(read) else (), bonuses=(bonus,) if bonus else (), **said)


class FirstFormat:
    def __init__(self) -> None:
        self._matches: set[int] = set()
        self._rounds: dict[tuple[int, int], _Round] = {}
        self._clock = 0

    def changes(self, logged: Logged) -> Iterator[SheetChange]:
        self._clock, event = logged.seq * _MOST_AN_EVENT, logged.data
        is_round = event["type"] == "round"
        for action in self._round(event) if is_round else [self._match(event, logged.at)]:
            yield SheetChange(id=self._id, by=SERVER, clock=self._clock, action=action)
            self._clock += 1

    @property
    def _id(self) -> str:
        """That of the next change."""
        return f"f{self._clock}"

    def _match(self, event: dict[str, Any], at: float) -> Action:
        players = [SheetPlayer(id=str(c), name=name) for c, name in enumerate(event["players"])]
        match, options = str(event["match"]), event["options"]
        if event["match"] in self._matches:
            return AmendMatch(
                type="amend", match=match, players=players, target=options.get("target")
            )
        self._matches.add(event["match"])
        rules = HouseRules(game=event["game"], options=options)
        return StartMatch(type="start", match=match, players=players, rules=rules, at=at)

    def _round(self, event: dict[str, Any]) -> Iterator[Action]:
        was = self._rounds.setdefault((event["match"], event["key"]), _Round())
        where: dict[str, Any] = {"match": str(event["match"]), "round": str(event["key"])}
        mark: dict[str, Any] = where | {"sure": True}
        if event["entry"] != was.entry:
            entry = _entry(**event["entry"])
            written, replaces = written_of(entry, list(map(str, range(32)))), was.writes[-1:]
            was.entry, was.writes = event["entry"], [*was.writes, self._id]
            yield Write(type="write", entry=written, replaces=replaces, **mark)

        # An event adds one score at the end, or takes one away.
        now = [list(score) for score in event["in_play"]]
        if len(now) < len(was.scores):
            differing = (at for at, score in enumerate(now) if score != was.scores[at][1])
            gone, _ = was.scores.pop(next(differing, -1))
            yield MoveLines(type="move", drop=[gone], **where)
        for column, points in now[len(was.scores) :]:
            was.scores.append((self._id, [column, points]))
            yield Award(type="score", player=str(column), points=points, **mark)

        if event["deleted"] != was.deleted:
            was.deleted, ids = event["deleted"], was.writes + [score for score, _ in was.scores]
            moved: dict[str, Any] = {"drop" if was.deleted else "put": ids}
            yield MoveLines(type="move", **moved, **where)
