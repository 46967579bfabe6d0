"""What a browser sends to a score sheet, and what it is sent."""

from typing import Annotated, Literal

from pydantic import Field, RootModel

from doublenine.service.protocol.base import (
    MOST_SEATS,
    Name,
    Problem,
    Received,
    Refusal,
    SeatNumber,
    Sent,
)
from doublenine.service.protocol.frames import Ack
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.sheets.changes import (
    Action,
    Id,
    SheetChange,
    SheetPerson,
    SheetPlayer,
    Written,
)
from doublenine.service.sheets.sync import SheetAnswer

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
    facts: dict[Id, SeatNumber] = Field(default={}, max_length=8)
    """Other facts that name a player, such as `blocker`."""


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


class SheetAward(Sent):
    id: str
    column: int
    points: int
    in_play: bool
    note: str


class SheetRound(Sent):
    id: str
    key: int
    """Its name in commands. Stays the same when other rounds are deleted."""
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
    written: Written
    """Also while a question keeps it from counting."""
    heads: list[str]
    """The changes that a correction replaces."""
    marks: list[str]
    """The changes that deleting it drops."""
    awards: list[SheetAward]
    absent: list[int]
    gone: list[int]
    unsent: bool
    """On a device: the server is not known to have all of it."""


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
    double_blank: int
    """What 0-0 costs, if its holder is to be named."""
    facts: list[SheetFact]
    """Each may name a player in any round. Other facts are asked for when they matter."""
    taps: list[SheetBonus]
    """The bonuses that are earned during play."""


class SheetChoice(Sent):
    label: str
    actions: list[Action]


class OpenQuestion(Sent):
    """Entries that do not count until it is answered. The first choice counts nothing twice."""

    kind: Literal["rival", "late", "changed", "doubt", "undecided", "fault", "surplus", "apart"]
    match: str
    round: str
    about: list[str]
    message: str
    choices: list[SheetChoice]
    may_correct: bool
    """Correcting the round answers it too."""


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
    """Without the one being played, and without the `earlier` ones."""
    current: SheetRound | None
    """Null once the match is over."""
    totals: list[int]
    winners: list[int]
    outlook: str
    """Who won, or how the current round starts."""
    double: str | None
    """The tile that opens the current round, where the game appoints one."""
    uncounted: str | None
    earlier: int
    match_id: str
    latest: bool
    closed: bool
    """The next match has begun."""
    heading: str
    fixed: bool
    lineup: list[SheetPlayer]
    """By column."""
    rules: HouseRules
    """Those of a rematch."""
    lowest_wins: bool
    gone: list[int]
    """The columns that are out of the ranking."""
    starting_score: int | None
    """What a latecomer should start on. Null if there is no place for one."""
    ends_after: int | None
    questions: list[OpenQuestion]
    """Those of all the sheet's matches."""
    clock: int
    seen: dict[str, int]
    unsent: int
    """On a device: how many changes the server is not known to have."""


class SheetVisit(Received):
    """Changes to store, and what to show afterwards. The first changes make the sheet."""

    changes: list[SheetChange] = Field(default=[])
    by: Id | None = None
    """The device that looks: once it has written its part of a round, it is in the next."""
    match: str | None = Field(default=None, max_length=60)
    rounds: int = Field(default=30, ge=1, le=100_000)
    """How many of the last rounds to list."""


class SheetSight(Sent):
    """The changes are stored, also if there is nothing to show."""

    state: SheetState | None
    problem: Problem | None


class SheetRelay(Received):
    answer: SheetAnswer | None = None


class SheetNews(Sent):
    type: Literal["news"] = "news"
    cursor: str


class SheetQuestion(Sent):
    """Why nothing was written. Answer it by sending the command again, changed."""

    kind: Literal["doubt", "out", "winner", "fact", "crossed"]
    """doubt: set `sure`. out, winner: set that field. crossed: change `was`, or `round`."""
    fact: str | None = None
    """The one to set in `facts`."""
    message: str
    choices: list[int]


class SheetOutcome(Sent):
    state: SheetState
    question: SheetQuestion | None


AnyFrame = SheetState | SheetNews | Ack | Refusal


class SheetFrame(RootModel[Annotated[AnyFrame, Field(discriminator="type")]]):
    """The state, or with `brief` the news, at once and after each change; an `ack` for a ping."""


class SheetList(Received):
    sheets: list[Annotated[str, Field(max_length=40)]] = Field(max_length=400)
    same: dict[Id, SheetPerson] = Field(default={}, max_length=400)
    """People who were merged: who each id really is."""


class SheetMatch(Sent):
    sheet: str
    match: int
    match_id: str
    latest: bool
    """It is its sheet's last match."""
    started: float
    title: str
    sides: list[str]
    totals: list[int]
    """By side, as are the winners."""
    winners: list[int]
    shut_out: bool


class SheetRecord(Sent):
    played: int
    wins: int
    losses: int
    points_for: int
    points_against: int


class SheetCareer(Sent):
    names: list[str]
    played: int
    wins: int
    shut_outs: int
    times_shut_out: int


class SheetStanding(Sent):
    """One person's or one pair's points."""

    key: str
    names: list[str]
    record: SheetRecord
    against: dict[str, SheetRecord]
    """Head to head, by the other's `key`: who finished ahead."""


class SheetHistory(Sent):
    matches: list[SheetMatch]
    """Newest first."""
    players: list[SheetCareer]
    pairs: list[SheetCareer]
    player_records: list[SheetStanding]
    """In the order of `players`. A `key` is the person's id."""
    pair_records: list[SheetStanding]
    people: list[SheetPerson]
    """Everyone who has been on these sheets, the most recent first."""
