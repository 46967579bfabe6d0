"""A bot that raised or played illegally, with the record that makes it do so again."""

import traceback
from collections.abc import Sequence
from typing import Self

from doublenine.bots import BotFault
from doublenine.rules.errors import DominoError
from doublenine.rules.match import Match
from doublenine.rules.shuffle import Seed


class FailedBot(DominoError):
    """`match` stands where the bot, made with `seed`, was asked; `trace` is its traceback."""

    match: Match
    specs: tuple[str | None, ...]
    seed: Seed | None
    trace: str

    @classmethod
    def of(
        cls, fault: BotFault, match: Match, specs: Sequence[str | None], seed: Seed | None
    ) -> Self:
        """`specs` names the bot in each seat, and has None for a person."""
        round_, cause = match.round, fault.__cause__
        failed = cls(
            "arena.bot_failed",
            round=round_.number + 1,
            move=len(round_.history) + 1,
            fault=fault.message,
        )
        failed.match, failed.specs, failed.seed = match, tuple(specs), seed
        failed.trace = "" if cause is None else _own_frames(cause)
        return failed

    def __reduce__(self) -> tuple[object, ...]:
        return (*super().__reduce__(), self.__dict__)


def _own_frames(error: BaseException) -> str:
    """The traceback from the bot's `choose` down."""
    frames = error.__traceback__ and error.__traceback__.tb_next
    text = "".join(traceback.format_exception(type(error), error, frames))
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)
