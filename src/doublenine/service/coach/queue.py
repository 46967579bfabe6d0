"""The coach's questions in the job queue."""

import time
from collections.abc import Callable, Collection, Hashable, Sequence
from typing import Any, NamedTuple, TypeVar

from doublenine import Round
from doublenine.analysis.coach.choices import Question, questions
from doublenine.service.coach import answers
from doublenine.service.coach.judged import Figures, JudgedChoices, key_of
from doublenine.service.coach.protocol import ReviewProgress
from doublenine.service.errors import Refused
from doublenine.service.jobs import Busy, Jobs
from doublenine.service.rooms.events import Occupant
from doublenine.service.rooms.seating import names_of
from doublenine.service.services import Services

T = TypeVar("T")

_DEEP_EFFORT = 5
_SECONDS_A_REQUEST = 0.5


class _Task(NamedTuple):
    """One choice to judge. A person's is judged `thorough`ly, and a bot's at a glance."""

    key: str
    question: Question
    effort: float
    thorough: bool


class CoachQueue:
    def __init__(self, services: Services) -> None:
        self._jobs, self._judged = services.part(Jobs), JudgedChoices(services.journal)

    async def think(
        self,
        room: str,
        function: Callable[..., T],
        *arguments: Any,
        key: Hashable = None,
        idle: bool = False,
    ) -> T:
        """Equal arguments, or an equal `key` if they cannot be hashed, are thought about once."""
        run = self._jobs.idle if idle else self._jobs.run
        try:
            return await run(function, *arguments, room=room, key=key or arguments)
        except Busy:
            raise Refused("coach.busy", 503) from None

    async def judge_ahead(
        self, room: str, round_: Round, seats: Sequence[Occupant], own: Collection[int]
    ) -> int:
        """Judge one more choice in idle time, and return how many are left.

        Until the round is over only the `own` seats' count: that another seat had a choice at all
        would give its hand away.
        """
        judged = await self._judged.of(room)
        tasks = _tasks(round_, seats, deep=False, only=None if round_.is_over else own)
        left = [task for task in tasks if task.key not in judged]
        if not left:
            return 0
        task = min(left, key=lambda task: task.question.view.turn not in own)
        figures = await self.think(room, answers.figures, *task[1:], key=task.key, idle=True)
        await self._judged.keep(room, {task.key: figures})
        # Where nothing can be kept, more of this would be wasted.
        return len(left) - 1 if task.key in await self._judged.of(room) else 0

    async def review(
        self,
        room: str,
        round_: Round,
        seats: Sequence[Occupant],
        lang: str,
        deep: bool,
        seat: int | None,
    ) -> ReviewProgress:
        """Go on with a round, or one `seat` of it, for a moment. Nothing is done unasked."""
        tasks = _tasks(round_, seats, deep, None if seat is None else [seat])
        judged, fresh = await self._judged.of(room), dict[str, Figures]()
        left = [task for task in tasks if task.key not in judged]
        until = time.monotonic() + _SECONDS_A_REQUEST
        while left and time.monotonic() < until:
            task = left.pop(0)
            fresh[task.key] = await self.think(room, answers.figures, *task[1:], key=task.key)
        if fresh:
            await self._judged.keep(room, fresh)
        if left:
            return ReviewProgress(judged=len(tasks) - len(left), choices=len(tasks), review=None)
        found = [(task.question, fresh.get(task.key) or judged[task.key]) for task in tasks]
        names = names_of(seats, lang)
        key = round_, names, lang, seat, *(task.key for task in tasks)
        arguments = round_, found, names, lang, seat is None
        review = await self.think(room, answers.round_review, *arguments, key=key)
        return ReviewProgress(judged=len(tasks), choices=len(tasks), review=review)


def _tasks(
    round_: Round, seats: Sequence[Occupant], deep: bool, only: Collection[int] | None
) -> list[_Task]:
    people = [number for number, seat in enumerate(seats) if seat.member]
    effort, tasks = _DEEP_EFFORT if deep else 1, []
    for question in questions(round_):
        if only is None or question.view.turn in only:
            thorough = not people or question.view.turn in people
            tasks.append(_Task(key_of(question, effort, thorough), question, effort, thorough))
    return tasks
