"""How a score sheet's file is to be read, and how it was."""

from typing import Annotated, Literal

from pydantic import Field

from doublenine.service.protocol.base import OptionValue, Problem, Received, Sent
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.sheets.changes import Action

Short = Annotated[str, Field(max_length=200)]


class HowToRead(Received):
    rules: HouseRules | None = None
    """Left out, they are those that the file names, or else Block's."""
    answers: dict[Short, Short] = Field(default={}, max_length=200)
    """By each question's `key`. `cells` and `layout` may be given unasked."""


class FileAnswer(Sent):
    value: str
    label: str
    totals: str | None
    """What the file then adds up to, if it leaves nothing else open."""


class FileQuestion(Sent):
    key: str
    message: str
    answers: list[FileAnswer]
    answer: str | None
    """Null while the question is open."""


class FileRound(Sent):
    pips: list[int | None]
    points: list[int | None]
    """Null for a player who had no part in the round."""


class FileScore(Sent):
    players: list[str]
    rounds: list[FileRound]
    totals: list[int]
    winners: list[int]
    outcome: str | None
    """Who won, once the match is over."""


class FilePreview(Sent):
    lines: list[list[str]]
    """The first rows of the file, as they are written."""
    is_export: bool
    game: str | None
    """Null if neither the request nor the file names one."""
    options: dict[str, OptionValue]
    layout: Literal["down", "across"] | None
    """Whether the players have columns or rows. Null where that is no choice."""
    cells: Literal["pips", "points", "running"] | None
    questions: list[FileQuestion]
    notes: list[str]
    problem: Problem | None
    """Why there is no `score`, unless it waits for an answer."""
    score: FileScore | None
    actions: list[Action]
    """What would write it on a new sheet. Empty if there is no `score`."""
