"""What can be done to a sheet. This is what devices exchange, and what the log stores."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from doublenine.service.protocol.base import MOST_SEATS, Received, printable
from doublenine.service.protocol.setup import HouseRules
from doublenine.sheet.doubts import LONGEST_NOTE

LONGEST_NAME = 60

Id = Annotated[str, Field(pattern=r"^[0-9A-Za-z_-]{1,40}$")]
Key = Annotated[str, Field(pattern=r"^(0|[1-9][0-9]{0,4})(\.[0-9A-Za-z_-]{1,50})?$")]
"""The id of a match or a round. It never changes, whatever is deleted before it.

What follows `7` is `8`, so that two devices which begin the next one apart mean the same one.
`8.x` is another, which goes in before `8`.
"""
Clock = Annotated[int, Field(ge=0, lt=2**53)]
Points = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Text = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(printable)]

Order = tuple[int, bool, str]


def order_of(key: str) -> Order:
    number, _, rest = key.partition(".")
    return int(number), not rest, rest


class SheetPerson(Received):
    id: Id | None = None
    """Left out, it follows from the name."""
    name: Text


class SheetPlayer(Received):
    """A column: one player, or a pair."""

    id: Id
    name: Text
    people: list[SheetPerson] | None = Field(default=None, max_length=2)
    """Whose history it counts in. Left out, it is read from the name."""


class Written(Received):
    """The end of a round, by the players' ids: `hands`, or a `winner` and one `number`."""

    hands: dict[Id, Annotated[str, Field(max_length=600)]] = Field(
        default={}, max_length=MOST_SEATS
    )
    part: bool = False
    """The other hands are still to come. If not, whoever has none did not play."""
    out: Id | None = None
    winner: Id | Literal[""] | None = None
    """Empty for nobody."""
    number: Points | None = None
    exact: bool = False
    facts: dict[Id, Id] = Field(default={}, max_length=8)
    bonus: Id | None = None


class Closing(Received):
    match: Key
    seen: dict[Id, Clock] = Field(max_length=200)
    """The latest `clock` of each device. Later entries do not alter that match unasked."""


class StartMatch(Received):
    type: Literal["start"]
    match: Key
    players: list[SheetPlayer] = Field(max_length=MOST_SEATS)
    rules: HouseRules
    at: float = Field(ge=0, lt=2**33)
    """Seconds since 1970."""
    closes: Closing | None = None
    heading: Text = ""
    fixed: bool = False
    """An organiser set it up: its players and target cannot be changed, and it has no rematch."""


class AmendMatch(Received):
    type: Literal["amend"]
    match: Key
    players: list[SheetPlayer] = Field(default=[], max_length=MOST_SEATS)
    """Those whose name or people change."""
    target: int | None = Field(default=None, ge=1, le=1_000_000)
    rounds: int | None = Field(default=None, ge=0, le=10_000)
    """End after so many rounds; 0 lifts that again."""
    reseats: bool = False
    """The organiser has moved people, so this holds although the match is `fixed`."""


class Attend(Received):
    """From this round on a player `plays` or is `gone`; or `sits` it out alone."""

    type: Literal["attend"]
    match: Key
    round: Key
    player: Id
    status: Literal["plays", "sits", "gone"]
    newcomer: SheetPlayer | None = None
    start: Points = 0
    """The newcomer's starting score."""


class Mark(Received):
    """Something written in one round."""

    match: Key
    round: Key
    sure: bool = False
    """Count it although it is impossible."""
    reopens: bool = False
    """Its writer knew that the next match had begun."""


class Write(Mark):
    type: Literal["write"]
    entry: Written
    replaces: list[Id] = Field(default=[], max_length=100)


class Award(Mark):
    """Points scored during play; a bonus or penalty that no rule need give; or a start."""

    type: Literal["score", "adjust", "begin"]
    player: Id
    points: Points
    note: Annotated[str, Field(max_length=LONGEST_NOTE), AfterValidator(printable)] = ""


class Move(Received):
    """Takes changes off the sheet, and puts others in this round. The latest move of each holds."""

    type: Literal["move"]
    match: Key
    round: Key
    drop: list[Id] = Field(default=[], max_length=600)
    put: list[Id] = Field(default=[], max_length=600)
    deleted: bool | None = None
    """Whether the round is hereby deleted, or back."""


Action = Annotated[
    StartMatch | AmendMatch | Attend | Write | Award | Move, Field(discriminator="type")
]


class SheetChange(Received):
    id: Id
    """Unique. A change that arrives twice counts once."""
    by: Id
    """The device."""
    clock: Clock
    """Greater than that of any change that the device had seen."""
    action: Action

    @property
    def stamp(self) -> tuple[int, str]:
        """An order on which every copy agrees."""
        return self.clock, self.id
