"""What the coach is asked, and what it answers."""

from typing import Annotated

from pydantic import Field

from doublenine.analysis.margins import Verdict
from doublenine.service.protocol.base import Received, SeatNumber, Sent
from doublenine.service.protocol.table import TableTile


class HintRequest(Received):
    seat: SeatNumber


class RankedMove(Sent):
    move: str
    tile: str | None
    label: str
    points: float
    """The round's expected margin for the mover's side. Higher is better in every game."""
    interval: float
    """Half the width of the 95% interval."""
    loss: float
    """How far it is behind the best move."""
    loss_interval: float
    verdict: Verdict
    """`close` is about as good as the best, if it is `sure`."""
    sure: bool
    """False where the coach cannot tell."""
    match_chance: float | None
    """Given if this round may end the match. Order and verdict then follow from it."""
    cost: float
    """What the verdict rests on: the `loss`, or the match chance given up, as points."""
    cost_interval: float
    reason: str
    """Empty where no fact sets the move apart."""


class Hint(Sent):
    moves: list[RankedMove]
    """Best first."""
    deals: int
    """How many deals that fit the seat's view the best was tried on."""
    effective_deals: int
    """How many deals of equal weight would say as much."""
    position: str
    """What the seat knows, in notation, for the routes under /study."""


class HiddenHand(Sent):
    seat: int
    lacks: list[int]
    """The numbers that it is known to have no answer to."""
    lacks_tiles: list[str]
    """Other unseen tiles that it is known not to hold."""
    answers: list[int]
    """For each of the tracker's `ends`, the chance in percent that it holds an answer."""
    answers_any: int
    closed: list[int]
    """The `ends` that show only on trains which it may not play on. Their chance is 0."""


class Tracker(Sent):
    unseen: list[str]
    ends: list[int]
    """The different numbers on the open ends."""
    hands: list[HiddenHand]


class ReviewOutline(Sent):
    match: int
    game: str
    names: list[str]
    sides: list[list[int]]
    rounds: int
    """How many are finished."""
    seat: int
    """The one to look from at first: yours, or else a person's."""
    yours: bool
    """Whether that seat, and no other, was yours."""
    game_id: str


class LuckAndSkill(Sent):
    result: float
    luck: float
    skill: float
    interval: float
    """Of luck and of skill alike."""


class JudgedChoice(Sent):
    after: int
    """How many moves of the round came before it."""
    seat: int
    played: int
    """An index into `moves`."""
    moves: list[RankedMove]
    """For a person, the hint that the seat could have asked for. A bot's gets far less work."""
    loss: float
    """What the choice adds to the points given away."""
    position: str
    """What the seat knew, in notation."""
    better: TableTile | None
    """Where the best move would have laid its tile, if another move was played."""
    contrast: str
    """For a mistake, what the best move does that the played one does not; otherwise empty."""
    has_reason: bool
    """False if `contrast` is empty or names no reason. Show the two continuations then."""
    outlook: LuckAndSkill
    """The margin that the seat could expect once it had made its move."""


class RoundReview(Sent):
    choices: list[JudgedChoice]
    given_away: list[float]
    """By seat."""
    given_away_intervals: list[float]
    splits: list[LuckAndSkill]
    """By seat, with partners alike. Empty in the review of one seat."""


class ReviewProgress(Sent):
    judged: int
    choices: int
    review: RoundReview | None
    """Null until every choice is judged: ask again."""


class JudgedAhead(Sent):
    left: int
    """How many choices are still to be judged. Ask again until it is 0."""


class RetryRequest(Received):
    match: int | None = None
    round: Annotated[int, Field(ge=0)]
    after: Annotated[int, Field(ge=0)]
    """How many of the round's moves stand."""
    seat: SeatNumber
    """The one that you take. Bots take the others."""
