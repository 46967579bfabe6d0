"""What the analysis board and the puzzles ask, and are answered."""

from typing import Annotated, Literal

from pydantic import Field

from doublenine.rules.position.notation import LONGEST
from doublenine.service.protocol.base import MOST_SEATS, Problem, Received, SeatNumber, Sent
from doublenine.service.protocol.scene import Scene
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.protocol.table import Table

Word = Annotated[str, Field(max_length=24)]
Small = Annotated[int, Field(ge=0, le=200)]
Numbers = Annotated[list[Small], Field(max_length=20)]
Total = Annotated[int, Field(ge=-99_999, le=99_999)]


class StudyQuestion(Received):
    position: Annotated[str, Field(max_length=LONGEST)]
    """In notation."""


class StudyMoveQuestion(StudyQuestion):
    move: Word | None = None


class StudyBoardQuestion(StudyMoveQuestion):
    drawn: Word | None = None
    """The tile that the known hand gets, if its `move` is a draw."""


class StudyMove(Sent):
    move: str
    tile: str | None
    label: str


class StudyBoard(Scene):
    position: str
    """With every hand hidden but one."""
    game: str
    game_name: str
    seat: int
    """Whose `hand` is known."""
    hand: list[str]
    legal: list[StudyMove]
    """Of the seat on turn. For a hidden hand, all that it might be able to make."""
    drawable: list[str]
    """What a draw may give the known hand, if it has to say."""
    ending: str | None


class StudyPosition(Sent):
    position: str


class Ply(Scene):
    """One move of a continuation, and the scene after it."""

    text: str
    percent: int | None
    """How often a hidden hand makes just this move."""
    position: str


class Continuation(Sent):
    plies: list[Ply]


class PositionDraft(Received):
    """A position as it is tapped in. The asker is seat 0, and on turn.

    What it says of seats that the game lacks is ignored, so a change of game loses nothing.
    """

    rules: HouseRules = HouseRules()
    players: Annotated[int, Field(ge=2, le=MOST_SEATS)] = 2
    number: Small = 0
    """The round, from 0."""
    hand: list[Word] = Field(default=[], max_length=200)
    taps: list[Word] = Field(default=[], max_length=800)
    """The table. A number lays the tile that shows it on the end in hand; an end's id takes that
    end in hand. The first tile takes two numbers, as does any where tiles are wild."""
    counts: list[Small | None] = Field(default=[], max_length=MOST_SEATS)
    """By seat. Those left out are worked out, or guessed."""
    lacks: list[Numbers] = Field(default=[], max_length=MOST_SEATS)
    marked: list[SeatNumber] = Field(default=[], max_length=MOST_SEATS)
    totals: list[Total] = Field(default=[], max_length=MOST_SEATS)
    """By side."""


class DraftVerdict(Sent):
    top: int
    """The highest number of the set."""
    names: list[str]
    sides: list[list[int]]
    table: Table
    taps: list[str]
    """Those that made sense."""
    refused: Problem | None
    """Why the last of the others did not."""
    end: str | None
    """The end in hand."""
    half: int | None
    """A number that waits for the other half of its tile."""
    counts: list[int]
    has_trains: bool
    by_round: bool
    """Whether the round's number decides the first tile."""
    position: str | None
    problem: Problem | None
    """Why there is no `position` yet."""


class PuzzleInfo(Sent):
    id: str
    game: str
    grade: int
    """From 1, the easiest, to 3."""
    position: str
    best: str


class PuzzleLibrary(Sent):
    puzzles: list[PuzzleInfo]
    daily: str
    """The id of the day's."""


Outcome = Literal["won", "lost", "unfinished", "opened"]


class MatchResult(Sent):
    match: int
    game: str
    seat: int
    level: str | None
    """The strongest computer among the opponents; null if there was a person."""
    outcome: Outcome
    """`opened` is a match that was already over in the record that it came from."""
    deals: list[str]
    """A mark for the deal of each finished round. A retry has the marks of the match it retries."""


class Results(Sent):
    began: float
    """When the room was made, in seconds since 1970."""
    matches: list[MatchResult]
