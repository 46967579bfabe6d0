"""How a score sheet's file is to be read, and how it was."""

from typing import Annotated, Literal

from pydantic import Field

from doublenine.service.protocol.base import OptionValue, Problem, Received, Sent
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.sheets.changes import Action

Short = Annotated[str, Field(max_length=200)]
Cells = Literal["pips", "points", "running"]


class HowToRead(Received):
    rules: HouseRules | None = None
    """Left out, they are those that the file names, or else Block's."""
    answers: dict[Short, Short] = Field(default={}, max_length=200)
    """By each question's `key`. `cells`, `layout` and a `FilePart`'s key may be given unasked."""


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


Role = Literal[
    "title", "names", "round", "score", "totals", "winner", "adjustment", "bonus", "penalty",
    "start", "player", "labels", "details", "skip", "open",
]  # fmt: skip


class FilePart(Sent):
    """A line or a column of the file."""

    key: str
    number: int
    role: Role
    """What it was taken for. It is `open` while that waits for an answer."""
    choices: list[Role]
    """The answers that its `key` takes."""


class FileLine(FilePart):
    cells: list[str]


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
    lines: list[FileLine]
    """Those with anything in them, as they are written."""
    columns: list[FilePart]
    is_export: bool
    game: str | None
    """Null if neither the request nor the file names one."""
    options: dict[str, OptionValue]
    layout: Literal["down", "across"] | None
    """Whether the players have columns or rows. Null where that is no choice."""
    cells: Cells | None
    questions: list[FileQuestion]
    notes: list[str]
    problem: Problem | None
    """Why there is no `score`, unless it waits for an answer."""
    score: FileScore | None
    actions: list[Action]
    """What would write it on a new sheet. Empty if there is no `score`."""


class RosterEntry(Sent):
    line: int
    text: str
    """The whole line, which may have several entries."""
    names: list[str]
    """None, one, or the two of a pair."""
    status: Literal["seated", "doubtful", "left_out"]
    why: str | None


class RosterPreview(Sent):
    entries: list[RosterEntry]
