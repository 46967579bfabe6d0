"""How a page asks for a sheet's state, and what it is sent."""

from typing import Annotated, Literal

from pydantic import Field, RootModel

from doublenine.service.protocol.base import MOST_SEATS, Name, Problem, Received, Refusal, Sent
from doublenine.service.protocol.frames import Ack
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.sheets.changes import Attend, Award, Id, SheetChange, SheetPlayer, Written
from doublenine.service.sheets.questions import OpenQuestion
from doublenine.service.sheets.sync import SheetNews

MOST_LISTED = 500
"""Rounds in one state."""


class NewSheet(Received):
    players: list[Name] = Field(max_length=MOST_SEATS)
    """In order of play. In a game of partners, two names are the two pairs."""
    rules: HouseRules = HouseRules()


class SheetLine(Sent):
    """A score during play, a bonus or a penalty, or somebody who comes or goes."""

    action: Award | Attend
    heads: list[str]
    """The changes that a correction replaces."""
    marks: list[str]
    """The changes that deleting or moving it names."""


class SheetRound(Sent):
    id: str | None
    """The `round` of a line that is added to it. Null until its end is written."""
    number: int
    """From 1."""
    finished: bool
    counted: bool
    """False for a round that is written after the end of the match."""
    pips: list[int | None]
    points: list[int]
    totals: list[int]
    account: list[str]
    """Who won, and the arithmetic."""
    doubts: list[str]
    lines: list[SheetLine]
    written: Written
    """Its end, also while a question keeps that from counting. `heads` and `marks` are its."""
    heads: list[str]
    marks: list[str]
    absent: list[int]
    gone: list[int]


class SheetFact(Sent):
    name: str
    label: str


class SheetBonus(Sent):
    label: str
    points: int


class SheetNeeds(Sent):
    """What there is to enter under these rules."""

    top: int
    """The highest number on a tile."""
    one_number: bool
    """A round may be written as a winner and one number."""
    pips_count: bool
    """If not, the winner alone will do."""
    in_play: list[int]
    """The usual scores during play; empty if the game has none."""
    bonuses: dict[str, str]
    facts: list[SheetFact]
    """Each may name a player in any round. Other facts are asked for when they matter."""
    taps: list[SheetBonus]
    """The bonuses that are earned during play."""


class SheetState(Sent):
    type: Literal["sheet"] = "sheet"
    id: str
    may_write: bool
    match: int
    matches: int
    started: float
    """Seconds since 1970."""
    game: str
    title: str
    goal: str
    target: int | None
    needs: SheetNeeds
    players: list[str]
    partners: bool
    sides: list[list[int]]
    rounds: list[SheetRound]
    """Without the one being played, and without the `earlier` ones."""
    current: SheetRound | None
    """Null once the match is over."""
    totals: list[int]
    winners: list[int]
    """Nobody, while a question about the match is open."""
    outlook: str
    """Who won, or how the current round starts."""
    double: str | None
    """The tile that opens the current round, where the game appoints one."""
    uncounted: str | None
    earlier: int
    match_id: str
    next_match: str | None
    """Null for the latest."""
    heading: str
    fixed: bool
    club: str | None
    lineup: list[SheetPlayer]
    """By column."""
    rules: HouseRules
    """Those of a rematch."""
    lowest_wins: bool
    gone: list[int]
    """The columns that are out of the ranking."""
    starting_score: int | None
    """What a latecomer should start on. Null if there is no place for one."""
    ends: list[str]
    """The changes that end the match early."""
    questions: list[OpenQuestion]
    """Those of all the sheet's matches."""
    clock: int
    seen: dict[str, int]
    """The `clock` of each device's latest change."""


class SheetVisit(Received):
    """Changes to store, and what to show afterwards. The first changes make the sheet."""

    changes: list[SheetChange] = Field(default=[])
    by: Id | None = None
    """The device that looks: once it has written its part of a round, it is in the next."""
    match: str | None = Field(default=None, max_length=260)
    rounds: int = Field(default=30, ge=1, le=MOST_LISTED)
    """How many of the last rounds to list."""
    before: int | None = Field(default=None, ge=0)
    """List only those among the first so many."""


class SheetSight(Sent):
    """The changes are stored, also if there is nothing to show."""

    state: SheetState | None
    problem: Problem | None


class SheetTrial(Received):
    """An answer that is being considered."""

    match: str = Field(max_length=260)
    """The question's."""
    drop: list[Id]
    keep: list[Id]


class SheetLink(Sent):
    id: str
    """Opens the same sheet, and cannot write on it."""


AnyFrame = SheetState | SheetNews | Ack | Refusal


class SheetFrame(RootModel[Annotated[AnyFrame, Field(discriminator="type")]]):
    """The state, or with `brief` the news, at once and after each change; an `ack` for a ping."""
