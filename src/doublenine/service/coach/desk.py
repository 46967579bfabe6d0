"""The coach's share of the pool, and the reviews that it has begun."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from doublenine import Round
from doublenine.analysis import review
from doublenine.analysis.choices import judge, questions
from doublenine.service.coach import answers
from doublenine.service.coach.protocol import ReviewProgress, RoundReview
from doublenine.service.errors import Refused
from doublenine.service.services import Services

T = TypeVar("T")

MOST_WAITING = 64
_DEEP_EFFORT = 5
_ROUNDS_KEPT = 64
_SECONDS_A_REQUEST = 0.5


@dataclass
class _Begun:
    choices: list[review.Choice] = field(default_factory=list)
    worded: dict[str, RoundReview] = field(default_factory=dict)


class Desk:
    """It leaves one of the pool's processes to the bots, so that no table waits for a review."""

    def __init__(self, services: Services) -> None:
        self._pool = services.pool
        self._free = asyncio.Semaphore(max(1, self._pool.size - 1))
        self._waiting = 0
        self._begun: OrderedDict[Hashable, _Begun] = OrderedDict()

    async def think(self, function: Callable[..., T], *arguments: Any) -> T:
        if self._waiting >= MOST_WAITING:
            raise Refused("coach.busy", 503)
        self._waiting += 1
        try:
            async with self._free:
                return await self._pool.run(function, *arguments)
        finally:
            self._waiting -= 1

    async def review(
        self, round_: Round, names: tuple[str, ...], lang: str, deep: bool
    ) -> ReviewProgress:
        """Go on with a round for a moment. The work stops when nobody asks any more."""
        begun, asked = self._taken_up((round_, names, deep)), questions(round_)
        one = partial(judge, names=names, effort=_DEEP_EFFORT if deep else 1)
        choices, until = begun.choices, time.monotonic() + _SECONDS_A_REQUEST
        while (done := len(choices)) < len(asked):
            if time.monotonic() > until:
                return ReviewProgress(judged=done, choices=len(asked), review=None)
            choice = await self.think(one, asked[done])
            # Somebody else at the table may have been asking for the same round.
            if len(choices) == done:
                choices.append(choice)
        if lang not in begun.worded:
            found = review.RoundReview(round_, tuple(choices))
            begun.worded[lang] = await self.think(answers.round_review, found, names, lang)
        return ReviewProgress(judged=done, choices=done, review=begun.worded[lang])

    def _taken_up(self, key: Hashable) -> _Begun:
        begun = self._begun.setdefault(key, _Begun())
        self._begun.move_to_end(key)
        if len(self._begun) > _ROUNDS_KEPT:
            self._begun.popitem(last=False)
        return begun
