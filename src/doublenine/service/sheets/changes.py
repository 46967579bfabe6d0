"""What can be done to a sheet. This is what devices exchange, and what the log stores."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, model_validator

from doublenine.service.protocol.base import MOST_SEATS, Received, printable
from doublenine.service.protocol.setup import HouseRules
from doublenine.sheet.doubts import LONGEST_NOTE

LONGEST_NAME = 60
MOST_DEVICES = 200
SERVER = "server"
"""The device of the changes that the service makes itself, such as a club's."""

Id = Annotated[str, Field(pattern=r"^[0-9A-Za-z_-]{1,40}$")]
Key = Annotated[str, Field(pattern=r"^(0|[1-9][0-9]{0,4})(\.[0-9A-Za-z_-]{1,200})?$")]
"""The id of a match or a round. Rounds are in the order of their ids, with `8.x` before `8`."""
Clock = Annotated[int, Field(ge=0, lt=2**63)]
Seconds = Annotated[float, Field(ge=0, lt=2**33)]
"""Since 1970."""
Seen = Annotated[dict[Id, Clock], Field(max_length=MOST_DEVICES)]
Ids = Annotated[list[Id], Field(max_length=600)]
Points = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Text = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(printable)]

Stamp = tuple[int, str]
Order = tuple[int, bool, str]


def order_of(key: str) -> Order:
    number, _, rest = key.partition(".")
    return int(number), not rest, rest


class _Action(Received):
    match: Key

    @model_validator(mode="before")
    @classmethod
    def _without_unread_fields(cls, said: object) -> object:
        """Changes of format 2 have these."""
        unread = ("closes", "reopens", "reseats", "deleted")
        return {k: v for k, v in said.items() if k not in unread} if type(said) is dict else said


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


class StartMatch(_Action):
    type: Literal["start"]
    players: list[SheetPlayer] = Field(max_length=MOST_SEATS)
    rules: HouseRules
    at: Seconds
    heading: Text = ""
    fixed: bool = False
    """An organiser set it up, and its link writes scores and nothing else."""


class AmendMatch(_Action):
    type: Literal["amend"]
    players: list[SheetPlayer] = Field(default=[], max_length=MOST_SEATS)
    """Those whose name or people change."""
    target: int | None = Field(default=None, ge=1, le=1_000_000)
    rounds: int | None = Field(default=None, ge=0, le=10_000)
    """End after so many rounds; 0 lifts that again."""
    club: Id | None = None
    """The club at one of whose tables it is played."""


class EndMatch(_Action):
    """All that was written before it counts, whenever that arrives."""

    type: Literal["end"]
    finish_round: bool = False
    """The round in play is played to its end."""
    at: Seconds | None = None
    """Left out, the time of the change."""


class Mark(_Action):
    """A line of a round."""

    round: Key | None = None
    """Left out, the line goes last."""
    replaces: list[Id] = Field(default=[], max_length=100)
    """The changes that it corrects, and whose place it takes."""
    sure: bool = False
    """Count it although it is impossible."""


class Write(Mark):
    type: Literal["write"]
    entry: Written


class Award(Mark):
    """Points scored during play; a bonus or penalty that no rule need give; or a start."""

    type: Literal["score", "adjust", "begin"]
    player: Id
    points: Points
    note: Annotated[str, Field(max_length=LONGEST_NOTE), AfterValidator(printable)] = ""


class Attend(Mark):
    """From this round on a player `plays` or is `gone`; or `sits` it out alone."""

    type: Literal["attend"]
    player: Id
    status: Literal["plays", "sits", "gone"]
    newcomer: SheetPlayer | None = None
    start: Points = 0
    """The newcomer's starting score."""


class MoveLines(_Action):
    """Takes changes off the sheet, or puts them back. The latest word on each of them holds."""

    type: Literal["move"]
    drop: Ids = Field(default=[])
    put: Ids = Field(default=[])
    round: Key | None = None
    """Where those that are `put` go. Left out, they stay where they were."""
    keep: Ids = Field(default=[])
    """The answer to a question: these happened, each by itself."""


Action = Annotated[
    StartMatch | AmendMatch | EndMatch | Attend | Write | Award | MoveLines,
    Field(discriminator="type"),
]


class SheetChange(Received):
    id: Id
    """Unique. A change that arrives twice counts once."""
    by: Id
    """The device."""
    clock: Clock
    """The time of writing in ms since 1970, and greater than that of any change seen."""
    seen: Seen | None = None
    """The `seen` of the state that its writer had. Left out, the writer knew of all before it."""
    action: Action

    @property
    def stamp(self) -> Stamp:
        """An order on which every copy agrees."""
        return self.clock, self.id

    def knew_of(self, other: "SheetChange") -> bool:
        if other.stamp > self.stamp:
            return False
        return (
            self.seen is None or self.by == other.by or self.seen.get(other.by, -1) >= other.clock
        )

    @property
    def names(self) -> list[str]:
        """The changes that it corrects or moves."""
        if isinstance(action := self.action, MoveLines):
            return [*action.drop, *action.put, *action.keep]
        return action.replaces if isinstance(action, Mark) else []
