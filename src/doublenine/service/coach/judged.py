"""The figures of the choices that have been judged in a room. They outlast a restart or a reload.

They lie in a log beside the room's own, which no route reads out. It only saves work: where it
cannot be written, a choice is judged again.
"""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from doublenine.analysis.coach.choices import Question
from doublenine.bots.bot import decision_seed
from doublenine.rules.errors import DominoError
from doublenine.service.journal import Entry, Journal
from doublenine.service.logs import LogStore

# A new number leaves what older releases judged unread.
_FORMAT = 1
_ROOMS_KEPT = 64

Figures = list[Any]


class _Judged:
    def __init__(self, log_id: str) -> None:
        self.length, self.figures = 0, dict[str, Figures]()

    def apply(self, logged: Entry) -> None:
        self.figures |= logged.data["figures"]
        self.length += 1


class JudgedChoices:
    def __init__(self, journal: Journal) -> None:
        self._logs = LogStore(journal, "review", _Judged, "server.nothing_finished", _ROOMS_KEPT)

    async def of(self, room: str) -> Mapping[str, Figures]:
        return (await self._logs.find(_log_id(room))).figures

    async def keep(self, room: str, figures: Mapping[str, Figures]) -> None:
        def unkept(kept: _Judged) -> list[dict[str, Any]]:
            fresh = {key: each for key, each in figures.items() if key not in kept.figures}
            return [{"figures": fresh}] if fresh else []

        with suppress(DominoError):
            await self._logs.append(_log_id(room), unkept)


def key_of(question: Question, effort: float, thorough: bool) -> str:
    """From what the seat knew and did, so a move that is taken back leaves nothing stale."""
    rules = question.view.rules
    asked = f"{rules.game} {rules.options} {question.move} {effort} {thorough}"
    return f"{decision_seed(asked, question.view):x}"


def _log_id(room: str) -> str:
    # The start of an id says whether the log lies on a device.
    return room[:8] + hashlib.sha256(f"review {_FORMAT} {room}".encode()).hexdigest()[:16]
