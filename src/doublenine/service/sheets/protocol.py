"""What a browser sends to a score sheet, and what it is sent."""

from typing import Annotated, Literal

from pydantic import Field, RootModel

from doublenine.service.protocol.base import MOST_SEATS, Name, Received, Refusal, SeatNumber, Sent
from doublenine.service.protocol.commands import Ack
from doublenine.service.protocol.setup import HouseRules

Count = Annotated[int, Field(ge=0, le=1_000_000)]
Players = Annotated[list[Name], Field(max_length=MOST_SEATS)]


class NewSheet(Received):
    players: Players
    """In order of play. In a game of partners, two names are the two pairs."""
    rules: HouseRules = HouseRules()


class SheetEntry(Received):
    """The end of a round: `hands`, or a `winner` and one `number`. Players are columns, from 0."""

    hands: list[Annotated[str, Field(max_length=600)]] = Field(default=[], max_length=MOST_SEATS)
    """Each like `22`, `12+7+3` or `9-8+3-2`; empty while it is still to come."""
    out: SeatNumber | None = None
    winner: int | None = Field(default=None, ge=-1, lt=MOST_SEATS)
    """-1 for nobody."""
    number: Count | None = None
    double_blank: SeatNumber | None = None
    bonus: str | None = Field(default=None, max_length=20)


class _Command(Received):
    id: str = Field(min_length=1, max_length=40)
    """Any unique text. A command that arrives twice is obeyed once."""
    match: Count


class WriteRound(_Command):
    """Changes only what differs from `was`, so that what others wrote meanwhile is kept."""

    type: Literal["write"]
    round: Count
    """The round's `key`."""
    entry: SheetEntry
    was: SheetEntry = SheetEntry()
    sure: bool = False
    """Take it although it is impossible."""


class ScoreInPlay(_Command):
    type: Literal["score", "unscore"]
    round: Count
    column: SeatNumber
    points: Count
    sure: bool = False


class DeleteRound(_Command):
    type: Literal["delete", "restore"]
    round: Count


class AmendSheet(_Command):
    type: Literal["amend"]
    players: Players
    target: int | None = None
    """Left out, it stays as it is."""


class NextMatch(_Command):
    """Starts the match after `match`, unless somebody else already has."""

    type: Literal["rematch"]


AnySheetCommand = WriteRound | ScoreInPlay | DeleteRound | AmendSheet | NextMatch


class SheetCommand(RootModel[Annotated[AnySheetCommand, Field(discriminator="type")]]):
    """Anything that changes a sheet."""


class SheetRound(Sent):
    key: int
    """Stays the same when other rounds are deleted."""
    number: int
    """From 1."""
    entry: SheetEntry
    in_play: list[tuple[int, int]]
    """Column and points, in order."""
    finished: bool
    counted: bool
    """False for a round that is written after the end of the match."""
    pips: list[int | None]
    points: list[int]
    totals: list[int]
    account: list[str]
    """Who won, and the arithmetic."""
    doubts: list[str]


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
    double_blank: int
    """What 0-0 costs, if its holder is to be named."""


class SheetState(Sent):
    type: Literal["sheet"] = "sheet"
    id: str
    version: int
    """Grows with every change."""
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
    """Without the one being played."""
    current: SheetRound | None
    """Null once the match is over."""
    totals: list[int]
    winners: list[int]
    outlook: str
    """Who won, or how the current round starts."""
    double: str | None
    """The tile that opens the current round, where the game appoints one."""
    uncounted: str | None


class SheetQuestion(Sent):
    """Why nothing was written. Answer it by sending the command again, changed."""

    kind: Literal["doubt", "out", "winner", "crossed"]
    """doubt: set `sure`. out, winner: set that field. crossed: change `was`, or `round`."""
    message: str
    choices: list[int]


class SheetOutcome(Sent):
    state: SheetState
    question: SheetQuestion | None


class SheetFrame(RootModel[Annotated[SheetState | Ack | Refusal, Field(discriminator="type")]]):
    """The state, at once and after each change; an `ack` for each frame that the client sends."""


class SheetList(Received):
    sheets: list[Annotated[str, Field(max_length=40)]] = Field(max_length=400)


class SheetMatch(Sent):
    sheet: str
    match: int
    latest: bool
    """It is its sheet's last match."""
    started: float
    title: str
    sides: list[str]
    totals: list[int]
    """By side, as are the winners."""
    winners: list[int]
    shut_out: bool


class SheetCareer(Sent):
    names: list[str]
    played: int
    wins: int
    shut_outs: int
    times_shut_out: int


class SheetHistory(Sent):
    matches: list[SheetMatch]
    """Newest first."""
    players: list[SheetCareer]
    pairs: list[SheetCareer]
