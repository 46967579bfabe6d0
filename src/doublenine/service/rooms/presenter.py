"""The frame that brings a client up to date. What all share is written once, however many look.

Frames are joined from pieces of JSON, so that a move rewrites only the round.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pydantic_core import to_json

from doublenine.rules.errors import DominoError
from doublenine.service.journal import Log
from doublenine.service.rooms import views
from doublenine.service.rooms.presence import Presence
from doublenine.service.rooms.protocol.state import RoundState
from doublenine.service.rooms.rounds import RoundWriter, score_row
from doublenine.service.rooms.state import RoomState

# What a client that is brief gets. It can ask for the rest.
BRIEF_SCORES = 10
_IN_PLAY = {"step", "totals", "round", "scores", "scores_from"}


class Moment(NamedTuple):
    state: RoomState
    presence: Presence
    stalled: DominoError | None = None


class _Told(NamedTuple):
    """The last `You` that a reader got."""

    looked_at: int | None
    seat: int | None
    json: str


@dataclass
class Reader:
    """One client, and what it has asked for."""

    member: str | None
    lang: str
    seat: int | None = None
    """The one that a member with several is looking at."""
    brief: bool = False
    wants_view: bool = False
    seen: "_Picture | None" = None
    told: _Told | None = None


class Presenter:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._by_language: dict[str, _Wording] = {}

    def frame(self, moment: Moment, reader: Reader, seconds_left: float | None) -> str:
        """The JSON of a `State` or, for a brief reader who lacks only moves, of a `Change`."""
        wording = self._by_language.get(reader.lang)
        if wording is None or not wording.fits(moment.state):
            wording = self._by_language[reader.lang] = _Wording(
                self._log, moment.state, reader.lang
            )
        picture, seen = wording.picture(moment), reader.seen
        only_moves = seen is not None and seen.head is picture.head
        if not (seen and only_moves and picture.leaves_alone(seen, reader)):
            you = views.you(
                moment.state,
                moment.presence,
                reader.member,
                reader.seat,
                wording.names,
                reader.lang,
                with_view=reader.wants_view,
            )
            reader.told = _Told(reader.seat, you.seat, you.model_dump_json())
        assert reader.told is not None
        reader.seen = picture
        left = "null" if seconds_left is None else seconds_left
        own = f'"you":{reader.told.json},"seconds_left":{left}}}'
        if reader.brief and seen and only_moves and picture.round:
            return f'{{"type":"change",{picture.since(seen)},{own}'
        scores = wording.scores(moment.state, brief=reader.brief)
        return f'{{"type":"state","room":{picture.head},{picture.whole},{scores}}},{own}'


class _Picture:
    """The public part of one moment. `head` is the start of its room: all that no move changes."""

    def __init__(self, head: str, state: RoomState, round_: RoundState | None) -> None:
        self.head, self.round, self.length = head, round_, state.length
        self._history = state.round.history if round_ else ()
        self._standing = f'"step":{state.step},"totals":[{",".join(map(str, state.totals))}]'
        self._since: tuple[int, str] | None = None

    @cached_property
    def whole(self) -> str:
        return f'{self._standing},"round":{self.round.model_dump_json() if self.round else "null"}'

    def leaves_alone(self, seen: "_Picture", reader: Reader) -> bool:
        """Whether the moves since `seen` were all by others, and it is still another's turn."""
        if self.round is None or reader.told is None or reader.told.looked_at != reader.seat:
            return False
        movers = [event.seat for event in self._history[len(seen._history) :]]
        # With no hand showing, a member may still have moved, and so have something to undo.
        return reader.told.seat not in (None, self.round.turn, *movers)

    def since(self, seen: "_Picture") -> str:
        assert self.round is not None
        assert seen.round is not None
        if self._since is None or self._since[0] != seen.length:
            table, log = self.round.table, self.round.log
            tiles = _shared(seen.round.table.tiles, table.tiles)
            lines = _shared(seen.round.log, log)
            news = {"table": vars(table) | {"tiles": table.tiles[tiles:]}, "log": log[lines:]}
            round_ = to_json(vars(self.round) | news).decode()
            kept = f'"tiles_kept":{tiles},"log_kept":{lines}'
            self._since = seen.length, f'{self._standing},{kept},"round":{round_}'
        return self._since[1]


def _shared(before: Sequence[object], now: Sequence[object]) -> int:
    """The length of `before` if `now` goes on from it, as it nearly always does; or else 0."""
    return len(before) if now[: len(before)] == before else 0


class _Wording:
    """A room in one language, for as long as its names, rules and settings stand."""

    def __init__(self, log: Log, state: RoomState, lang: str) -> None:
        self.names = state.names(lang)
        self._log, self._lang = log, lang
        self._basis = _basis(state)
        self._writer = RoundWriter(self.names, lang, state.settings.club)
        self._head_for: tuple[object, ...] = ()
        self._picture: _Picture | None = None
        self._all_scores = (0, "")

    def fits(self, state: RoomState) -> bool:
        return self._basis == _basis(state)

    def picture(self, moment: Moment) -> _Picture:
        state, last = moment.state, self._picture
        head_for = (state.settled_at, moment.presence, moment.stalled)
        if last and head_for == self._head_for:
            if last.length == state.length:
                return last
            head = last.head
        else:
            room = views.room(self._log, *moment, self.names, self._lang)
            head, self._head_for = room.model_dump_json(exclude=_IN_PLAY)[:-1], head_for
        if last and last.length == state.length:
            round_ = last.round
        else:
            round_ = self._writer.round_state(state)
        self._picture = _Picture(head, state, round_)
        return self._picture

    def scores(self, state: RoomState, *, brief: bool) -> str:
        count = len(state.finished_rounds)
        if brief and count > BRIEF_SCORES:
            first = count - BRIEF_SCORES
            return f'"scores_from":{first},"scores":[{_rows(state, first)}]'
        done, rows = self._all_scores
        if done < count:
            rows = f"{rows},{_rows(state, done)}" if done else _rows(state, 0)
            self._all_scores = count, rows
        return f'"scores_from":0,"scores":[{rows}]'


def _basis(state: RoomState) -> tuple[object, ...]:
    return state.seating, state.seats, state.settings


def _rows(state: RoomState, first: int) -> str:
    return ",".join(score_row(past).model_dump_json() for past in state.finished_rounds[first:])
