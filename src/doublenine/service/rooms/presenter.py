"""The frame that brings a client up to date. What all share is built once, however many look."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from doublenine.rules.errors import DominoError
from doublenine.service.journal import Log
from doublenine.service.rooms import views
from doublenine.service.rooms.presence import Presence
from doublenine.service.rooms.protocol.state import Own, Room, RoundState, SharedChange, SharedState
from doublenine.service.rooms.rounds import RoundWriter
from doublenine.service.rooms.state import RoomState


class Moment(NamedTuple):
    state: RoomState
    presence: Presence
    stalled: DominoError | None = None


class _Sent(NamedTuple):
    """What a reader last got, and the seat that it was looking at."""

    picture: "_Picture"
    looked_at: int | None
    own: Own
    own_json: str

    def still_holds(self, now: "_Picture", seat: int | None, seconds_left: float | None) -> bool:
        """Whether the moves since were all by others, and it is still another's turn."""
        assert now.round is not None
        seats = self.own.you.seats
        if (seat, seconds_left) != (
            self.looked_at,
            self.own.seconds_left,
        ) or now.round.turn in seats:
            return False
        return all(event.seat not in seats for event in now.history[len(self.picture.history) :])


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
        if last and last.still_holds(picture, reader.seat, seconds_left):
            own, own_json = last.own, last.own_json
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
            own = Own(you=you, seconds_left=seconds_left)
            own_json = own.model_dump_json()
        reader.last = _Sent(picture, reader.seat, own, own_json)
        shared = picture.since(last.picture) if last and reader.brief else picture.whole
        # Two JSON objects become one, so that the large part is written only once.
        return f"{shared[:-1]},{own_json[1:]}"


class _Picture:
    """The public part of one moment. `settled` is the room as it was before the latest moves."""

    def __init__(self, settled: Room, state: RoomState, round_: RoundState | None) -> None:
        self.settled, self.round, self.length = settled, round_, state.length
        self.history = state.round.history if round_ else ()
        self._step, self._totals = state.step, list(state.totals)
        self._since: tuple[int, str] | None = None

    @cached_property
    def whole(self) -> str:
        """The shared part of a `State`."""
        moved = {"step": self._step, "totals": self._totals, "round": self.round}
        return SharedState(room=self.settled.model_copy(update=moved)).model_dump_json()

    def follows(self, before: "_Picture") -> bool:
        """Whether nothing but moves within a round lies between the two."""
        return self.settled is before.settled and self.round is not None

    def since(self, before: "_Picture") -> str:
        """The shared part of a `Change`."""
        assert self.round is not None
        assert before.round is not None
        if self._since is None or self._since[0] != before.length:
            table, log = self.round.table, self.round.log
            tiles = _shared(before.round.table.tiles, table.tiles)
            lines = _shared(before.round.log, log)
            table = table.model_copy(update={"tiles": table.tiles[tiles:]})
            change = SharedChange(
                step=self._step,
                totals=self._totals,
                tiles_kept=tiles,
                log_kept=lines,
                round=self.round.model_copy(update={"table": table, "log": log[lines:]}),
            )
            self._since = before.length, change.model_dump_json()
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
