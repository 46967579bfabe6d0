"""The coach's questions in the job queue, and the reviews that it has begun."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from doublenine import Round
from doublenine.analysis import review
from doublenine.analysis.coach.choices import Question, judge, questions
from doublenine.service.coach import answers
from doublenine.service.coach.protocol import ReviewProgress, RoundReview
from doublenine.service.errors import Refused
from doublenine.service.jobs import Busy, Jobs
from doublenine.service.services import Services

T = TypeVar("T")

_DEEP_EFFORT = 5
_ROUNDS_KEPT = 64
_SECONDS_A_REQUEST = 0.5


@dataclass
class _Begun:
    choices: list[review.Choice] = field(default_factory=list)
    worded: dict[str, RoundReview] = field(default_factory=dict)


def _judge(question: Question, names: tuple[str, ...], deep: bool) -> review.Choice:
    return judge(question, names, effort=_DEEP_EFFORT if deep else 1)


class CoachQueue:
    def __init__(self, services: Services) -> None:
        self._jobs = services.part(Jobs)
        self._begun: OrderedDict[Hashable, _Begun] = OrderedDict()

    async def think(
        self, room: str, function: Callable[..., T], *arguments: Any, key: Hashable = None
    ) -> T:
        """Equal arguments, or an equal `key` if they cannot be hashed, are thought about once."""
        try:
            return await self._jobs.run(function, *arguments, room=room, key=key or arguments)
        except Busy:
            raise Refused("coach.busy", 503) from None

    async def review(
        self, room: str, round_: Round, names: tuple[str, ...], lang: str, deep: bool
    ) -> ReviewProgress:
        """Go on with a round for a moment. The work stops when nobody asks any more."""
        which = (round_, names, deep)
        begun, asked = self._taken_up(which), questions(round_)
        choices, until = begun.choices, time.monotonic() + _SECONDS_A_REQUEST
        while (done := len(choices)) < len(asked):
            if time.monotonic() > until:
                return ReviewProgress(judged=done, choices=len(asked), review=None)
            choice = await self.think(room, _judge, asked[done], names, deep, key=(which, done))
            # Somebody else at the table may have been asking for the same round.
            if len(choices) == done:
                choices.append(choice)
        if lang not in begun.worded:
            found = review.RoundReview(round_, tuple(choices))
            begun.worded[lang] = await self.think(
                room, answers.round_review, found, names, lang, key=(which, lang)
            )
        return ReviewProgress(judged=done, choices=done, review=begun.worded[lang])

    def _taken_up(self, key: Hashable) -> _Begun:
        begun = self._begun.setdefault(key, _Begun())
        self._begun.move_to_end(key)
        if len(self._begun) > _ROUNDS_KEPT:
            self._begun.popitem(last=False)
        return begun
