"""The frame that brings a client up to date. What all share is built once, however many look."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from doublenine.rules.errors import DominoError
from doublenine.service.journal import Log
from doublenine.service.rooms import views
from doublenine.service.rooms.presence import Presence
from doublenine.service.rooms.protocol.state import Change, Room, RoundState, State, You
from doublenine.service.rooms.rounds import RoundWriter
from doublenine.service.rooms.state import RoomState


class Moment(NamedTuple):
    state: RoomState
    presence: Presence
    stalled: DominoError | None = None


class _Sent(NamedTuple):
    """What a reader last got, and the seat that it was looking at."""

    picture: "_Picture"
    you: You
    looked_at: int | None


@dataclass
class Reader:
    """One client, and what it has asked for."""

    member: str | None
    lang: str
    seat: int | None = None
    """The one that a member with several is looking at."""
    brief: bool = False
    wants_view: bool = False
    last: _Sent | None = None


class Presenter:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._by_language: dict[str, _Wording] = {}

    def frame(self, moment: Moment, reader: Reader, seconds_left: float | None) -> str:
        """The JSON of a `State` or, for a brief reader who lacks only moves, of a `Change`."""
        wording = self._by_language.get(reader.lang)
        if wording is None or not wording.fits(moment.state):
            wording = _Wording(self._log, moment.state, reader.lang)
            self._by_language[reader.lang] = wording
        picture = wording.picture(moment)
        last = reader.last if reader.last and picture.follows(reader.last.picture) else None
        if last and last.looked_at == reader.seat and picture.leaves_alone(last):
            you = last.you
        else:
            you = views.you(
                moment.state,
                moment.presence,
                reader.member,
                reader.seat,
                wording.names,
                reader.lang,
                with_view=reader.wants_view,
            )
        reader.last = _Sent(picture, you, reader.seat)
        if last and reader.brief:
            news = picture.since(last.picture)
            return Change(**news, you=you, seconds_left=seconds_left).model_dump_json()
        return State(room=picture.room, you=you, seconds_left=seconds_left).model_dump_json()


class _Picture:
    """The public part of one moment. `settled` is the room as it was before the latest moves."""

    def __init__(self, settled: Room, state: RoomState, round_: RoundState | None) -> None:
        self.settled, self.round, self.length = settled, round_, state.length
        self._history = state.round.history if round_ else ()
        self._standing = {"step": state.step, "totals": list(state.totals)}
        self._since: tuple[int, dict[str, Any]] | None = None

    @cached_property
    def room(self) -> Room:
        return self.settled.model_copy(update={**self._standing, "round": self.round})

    def follows(self, before: "_Picture") -> bool:
        """Whether nothing but moves within a round lies between the two."""
        return self.settled is before.settled and self.round is not None

    def leaves_alone(self, last: _Sent) -> bool:
        """Whether the moves since were all by others, and it is still another's turn."""
        assert self.round is not None
        movers = {event.seat for event in self._history[len(last.picture._history) :]}
        return movers.isdisjoint(last.you.seats) and self.round.turn not in last.you.seats

    def since(self, before: "_Picture") -> dict[str, Any]:
        """The fields of a `Change` that are the same for every reader."""
        assert self.round is not None
        assert before.round is not None
        if self._since is None or self._since[0] != before.length:
            table, log = self.round.table, self.round.log
            tiles = _shared(before.round.table.tiles, table.tiles)
            lines = _shared(before.round.log, log)
            table = table.model_copy(update={"tiles": table.tiles[tiles:]})
            round_ = self.round.model_copy(update={"table": table, "log": log[lines:]})
            kept = {"tiles_kept": tiles, "log_kept": lines}
            self._since = before.length, {**self._standing, **kept, "round": round_}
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
        self._settled_for: tuple[object, ...] = ()
        self._picture: _Picture | None = None

    def fits(self, state: RoomState) -> bool:
        return self._basis == _basis(state)

    def picture(self, moment: Moment) -> _Picture:
        state, last = moment.state, self._picture
        settled_for = (state.settled_at, moment.presence, moment.stalled)
        if last and settled_for == self._settled_for:
            if last.length == state.length:
                return last
            settled = last.settled
        else:
            settled = views.room(self._log, *moment, self.names, self._lang)
            self._settled_for = settled_for
        if last and last.length == state.length:
            round_ = last.round
        else:
            round_ = self._writer.round_state(state)
        self._picture = _Picture(settled, state, round_)
        return self._picture


def _basis(state: RoomState) -> tuple[object, ...]:
    return state.seating, state.seats, state.settings
