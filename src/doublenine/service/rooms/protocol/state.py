"""What a client is told of a room: `Room` is the same for everyone, and `You` is private."""

from typing import Any, Literal

from doublenine.service.protocol.base import OptionValue, Problem, Sent
from doublenine.service.protocol.scene import Scene
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.protocol.table import LegalMove, Table
from doublenine.service.rooms.protocol.setup import Pace

Phase = Literal["lobby", "dealing", "playing", "round_over", "match_over"]


class Seat(Sent):
    name: str
    kind: Literal["person", "bot", "open"]
    bot: str | None
    """The level of a bot, or of the one that stands in for an absent person."""
    remote: bool
    """A bot that plays from another program. It has no level."""
    host: bool
    present: bool
    exempt: bool
    side: int
    """Partners share a side."""
    ready: bool
    """Has asked for the next round or match, or need not be asked."""


class RoomSettings(Sent):
    club: bool
    hints: bool
    timer: int | None
    pace: Pace


class Game(Sent):
    id: str
    name: str
    rules: HouseRules
    """As chosen, ready to be changed and sent back."""
    values: dict[str, OptionValue]
    """Every option as played: `set`, `target`, `hand_size`, `partners` and the rest."""
    goal: str
    """Such as "First to 100"."""
    lowest_wins: bool
    anticlockwise: bool
    draws: bool
    """The boneyard is drawn from."""


class LogLine(Sent):
    key: str
    """Never used twice in a room: announce the lines whose keys are new."""
    kind: str
    """For a move: play, pass, draw, partner or done. For the rest: note."""
    seat: int | None
    tile: str | None
    points: int
    """Scored with this move."""
    scorer: int | None
    """Whose the points are. A pass can give the seat before it a bonus."""
    text: str


class Proof(Sent):
    """All that is needed to deal the round again; docs/api.md has the steps."""

    commitment: str
    """SHA-256 of the secret's text, in hexadecimal."""
    secret: str
    randomness: list[str]
    """The shuffle's seed is the secret and these, joined with colons."""
    set: int
    aside: str | None
    """A tile taken out before the shuffle."""
    hand_size: int
    redeals: int
    hands: list[list[str]]
    """As dealt."""


class Result(Sent):
    ending: Literal["out", "blocked", "target"]
    winners: list[int]
    pips: list[int]
    points: list[int]
    hands: list[list[str]]
    """What each seat had left."""
    headline: str
    """Who went out, or why the round blocked."""
    arithmetic: list[str]
    proof: Proof | None
    """Null for a round that came from a record."""


class RoundState(Sent):
    number: int
    """From 0."""
    turn: int | None
    counts: list[int]
    boneyard: int
    lacks: list[list[int]]
    """By seat, the numbers that it has passed on. Empty in club mode."""
    table: Table
    ends_text: str
    """The open ends, as a sentence."""
    log: list[LogLine]
    """Only the latest lines in club mode."""
    result: Result | None


class ScoreRow(Sent):
    ending: Literal["out", "blocked", "target"]
    winners: list[int]
    points: list[int]
    totals: list[int]


class Scores(Sent):
    rows: list[ScoreRow]


class LastMatch(Sent):
    """How the match before this one stood when it was put away."""

    game: str
    names: list[str]
    sides: list[list[int]]
    rounds: int
    totals: list[int]
    winners: list[int]
    """None if it was ended early."""
    ending: list[str]
    """The headline and the arithmetic of its last round."""


class OpenClaim(Sent):
    """Someone without a token says that a seat is theirs."""

    id: int
    seat: int


class Room(Sent):
    id: str
    code: str
    phase: Phase
    step: int
    """The last deal, move or undo. A command names it as `after`."""
    game: Game
    settings: RoomSettings
    seats: list[Seat]
    watchers: int
    match: int
    """How many matches were played here before this one."""
    commitment: str | None
    """The hash of the secret of the round that is being dealt or played."""
    round: RoundState | None
    """Null in the lobby and while dealing."""
    scores: list[ScoreRow]
    """The last ten finished rounds. `GET …/scores` has them all."""
    scores_from: int
    """The number of the first round in `scores`."""
    totals: list[int]
    winners: list[int]
    bigger_hands: int | None
    """A `hand_size` to offer at the rematch, when rounds have blocked early."""
    seating: int
    """Changes whenever someone sits down, moves or leaves, and with the rules."""
    must_agree: bool
    """The next match starts when every seat is `ready`."""
    proposed: HouseRules | None
    """Other rules that the host has proposed for the rematch."""
    last: LastMatch | None
    """Only in the lobby."""
    abandoned: bool
    """The room is in the lobby because a match was ended early."""
    changed_by: int | None
    """Who last ended a match or took a seat away. Null for a host with no seat."""
    deputy: int | None
    """The seat that has the host's powers while the host is away."""
    claims: list[OpenClaim]
    reserved: bool
    """An organiser has named the players, for one match."""
    club: str | None
    """The id of the club whose table this is."""
    last_round: bool
    """The organiser has called time: the match ends with this round."""
    stalled: Problem | None
    """Why the room cannot deal or move for a bot."""


class You(Sent):
    host: bool
    """Also true for the `deputy`."""
    seats: list[int]
    """Those that your token holds. None for a watcher."""
    seat: int | None
    """The one whose hand this is. With several seats, null until you `look`."""
    hand: list[str]
    drawn: str | None
    """The tile that you have just drawn."""
    legal: list[LegalMove]
    """Moves that differ in effect. Empty off turn."""
    can_undo: bool
    can_hint: bool
    can_track: bool
    unseated: bool
    """Someone else has taken your seat away."""
    claimed: int | None
    """The seat that you have asked for, until you are answered."""
    declined: bool
    """Your last claim to a seat was refused."""
    passing: bool
    """One of your seats is on turn, and the room is about to make its only move."""
    view: dict[str, Any] | None
    """If asked for, on your turn: what `doublenine.records.views.view_from_data` reads."""


class Own(Sent):
    """The part of a frame that is for one client alone."""

    you: You
    seconds_left: float | None
    """On the turn timer, if it runs."""


class SharedState(Sent):
    type: Literal["state"] = "state"
    room: Room


class State(Own, SharedState):
    """The whole picture, sent after every change."""


class SharedChange(Sent):
    type: Literal["change"] = "change"
    step: int
    totals: list[int]
    tiles_kept: int
    """So many of the table's tiles stand, and `round.table.tiles` follow them."""
    log_kept: int
    """Likewise for `round.log`."""
    round: RoundState


class Change(Own, SharedChange):
    """Moves within a round, to a client that is `brief`. All else is as in its last state."""


class Step(Scene):
    line: LogLine | None
    """The move that led here; null for the deal."""
    hands: list[list[str]]


class FinishedRound(Sent):
    number: int
    rounds: int
    """How many of its match are finished."""
    names: list[str]
    steps: list[Step]
    """Step n is the position after n moves."""
    result: Result
