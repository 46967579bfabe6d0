"""The frame that brings a client up to date. What all share is written once, however many look.

Frames are joined from pieces of JSON, so that a move rewrites only the round.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from doublenine.rules.errors import DominoError
from doublenine.service.journal import Log
from doublenine.service.protocol.state import RoundState
from doublenine.service.rooms import shown
from doublenine.service.rooms.presence import Presence
from doublenine.service.rooms.rounds import LogWriter, score_row
from doublenine.service.rooms.state import RoomState

# What a client that is brief gets. It can ask for the rest.
BRIEF_SCORES = 10
_IN_PLAY = {"step", "totals", "round", "scores", "scores_from"}


class Moment(NamedTuple):
    state: RoomState
    presence: Presence
    stalled: DominoError | None = None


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
        reader.seen = picture if reader.brief else None
        you = shown.you(
            moment.state,
            moment.presence,
            reader.member,
            reader.seat,
            wording.names,
            reader.lang,
            with_view=reader.wants_view,
        )
        left = "null" if seconds_left is None else seconds_left
        own = f'"you":{you.model_dump_json()},"seconds_left":{left}}}'
        if seen and seen.head is picture.head and picture.round:
            return f'{{"type":"change",{picture.since(seen)},{own}'
        scores = wording.scores(moment.state, brief=reader.brief)
        return f'{{"type":"state","room":{picture.head},{picture.whole},{scores}}},{own}'


class _Picture:
    """The public part of one moment. `head` is the start of its room: all that no move changes."""

    def __init__(self, head: str, state: RoomState, round_: RoundState | None) -> None:
        self.head, self.round, self.length = head, round_, state.length
        self._standing = f'"step":{state.step},"totals":[{",".join(map(str, state.totals))}]'
        self._since: tuple[int, str] | None = None

    @cached_property
    def whole(self) -> str:
        return f'{self._standing},"round":{self.round.model_dump_json() if self.round else "null"}'

    def since(self, seen: "_Picture") -> str:
        assert self.round is not None
        assert seen.round is not None
        if self._since is None or self._since[0] != seen.length:
            table, log = self.round.table, self.round.log
            tiles = _shared(seen.round.table.tiles, table.tiles)
            lines = _shared(seen.round.log, log)
            news = {"table": table.model_copy(update={"tiles": table.tiles[tiles:]})}
            round_ = self.round.model_copy(update={**news, "log": log[lines:]}).model_dump_json()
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
        self._writer = LogWriter(self.names, lang, state.settings.club)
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
            room = shown.room(self._log, *moment, self.names, self._lang)
            head, self._head_for = room.model_dump_json(exclude=_IN_PLAY)[:-1], head_for
        if last and last.length == state.length:
            round_ = last.round
        else:
            round_ = shown.round_state(state, self.names, self._lang, self._writer)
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
