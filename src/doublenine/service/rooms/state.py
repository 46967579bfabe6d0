"""A room as its log has left it. Pure: the same events give the same state in every process."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from doublenine import Round, Rules, View, records
from doublenine.rules.match import place_after
from doublenine.rules.round import replayed
from doublenine.rules.standing import match_winners
from doublenine.service.errors import Refused
from doublenine.service.journal import Entry
from doublenine.service.protocol.setup import HouseRules, Settings
from doublenine.service.protocol.state import Phase
from doublenine.service.rooms import events as ev
from doublenine.service.rooms.fairness import Seeding
from doublenine.service.rooms.past import PastMatch
from doublenine.service.rooms.seating import names_of

_MOST_NOTES = 100


class Mark(NamedTuple):
    """What the log knows of a move that the round does not."""

    key: str
    by: ev.Mover


class Note(NamedTuple):
    """Something for the table to be told, which happened after so many of the round's `moves`."""

    key: str
    moves: int
    what: str
    seat: int


@dataclass(frozen=True)
class RoomState:
    length: int = 0
    host: str = ""
    settings: Settings = field(default_factory=Settings)
    house: HouseRules = field(default_factory=HouseRules)
    rules: Rules = field(default_factory=Rules.preset)
    seats: tuple[ev.Occupant, ...] = ()
    earlier: tuple[PastMatch, ...] = ()
    rounds: tuple[Round, ...] = ()
    seedings: tuple[Seeding | None, ...] = ()
    """One for each round; None for those that came from a record."""
    dealing: Seeding | None = None
    step: int = 0
    step_at: float = 0.0
    clock_set_at: float = 0.0
    """When a change of settings or seats last gave the mover a fresh turn."""
    marks: tuple[Mark, ...] = ()
    notes: tuple[Note, ...] = ()
    ready: frozenset[str] = frozenset()

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @cached_property
    def phase(self) -> Phase:
        if self.dealing:
            return "dealing"
        if not self.rounds:
            return "lobby"
        if not self.round.is_over:
            return "playing"
        return "match_over" if self.winners else "round_over"

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.rounds or not self.round.is_over:
            return ()
        return match_winners(self.rules, self.round.totals, self.round.number + 1)

    @property
    def finished_rounds(self) -> tuple[Round, ...]:
        return self.rounds if not self.rounds or self.round.is_over else self.rounds[:-1]

    @property
    def people(self) -> set[str]:
        """The members who are playing for themselves."""
        return {seat.member for seat in self.seats if seat.member and not seat.bot}

    @property
    def is_solo(self) -> bool:
        return sum(seat.member is not None for seat in self.seats) == 1

    @property
    def timed_out(self) -> bool:
        """Whether the timer has already made a move in this turn, such as a draw."""
        by_timer = bool(self.marks) and self.marks[-1].by == "timer"
        before = self.round.previous
        return by_timer and before is not None and before.turn == self.round.turn

    def knows(self, member: str | None) -> bool:
        return member == self.host or bool(self.seats_of(member))

    def seats_of(self, member: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if member and seat.member == member]

    def view(self, seat: int | None) -> View:
        return self.round.view(seat)

    def names(self, lang: str = "en") -> tuple[str, ...]:
        return names_of(self.seats, lang)

    def past(self, match: int | None = None) -> PastMatch:
        """The finished rounds of a match, which anyone may see; by default, of the latest."""
        if match in (None, len(self.earlier)) and self.finished_rounds:
            return PastMatch.of(self.seats, self.finished_rounds, self.seedings)
        if match is None and self.earlier and not self.rounds:
            return self.earlier[-1]
        if match is not None and 0 <= match < len(self.earlier):
            return self.earlier[match]
        raise Refused("server.nothing_finished", 404)

    def after(self, events: Sequence[ev.Event], at: float) -> "RoomState":
        """The state after more events. Raises `IllegalMove` for a move that cannot be made."""
        state = self
        for event in events:
            state = replace(state, length=state.length + 1, **state._changes(event, at))
        return state

    def _changes(self, event: ev.Event, at: float) -> dict[str, Any]:
        key, step = str(self.length), {"step": self.length, "step_at": at}
        match event:
            case ev.Moved():
                rounds = (*self.rounds[:-1], self.round.play(event.move))
                return {"rounds": rounds, "marks": (*self.marks, Mark(key, event.by)), **step}
            case ev.Opened():
                return {"host": event.host}
            case ev.SettingsChosen():
                return {"settings": event.settings, "clock_set_at": at}
            case ev.TableSet():
                return self._set_table(event)
            case ev.Seated():
                return self._seat(event, at)
            case ev.Imported():
                return self._import(event) | step
            case ev.Committed():
                return {"dealing": Seeding(event.secret, at), "ready": frozenset()}
            case ev.Contributed():
                return {"dealing": self.dealing and self.dealing.adding(event.member, event.value)}
            case ev.Dealt():
                return self._deal() | step
            case ev.Undone():
                return self._undo(event) | step
            case ev.Hinted():
                return {"notes": self._noting("hint", event.seat)}
            case ev.Readied():
                return {"ready": self.ready | {event.member}}

    def _noting(self, what: str, seat: int) -> tuple[Note, ...]:
        note = Note(str(self.length), len(self.marks), what, seat)
        return (*self.notes, note)[-_MOST_NOTES:]

    def _set_table(self, event: ev.TableSet) -> dict[str, Any]:
        return {
            "house": event.house,
            "rules": Rules.preset(event.house.game, **event.values),
            "seats": event.seats,
            "earlier": (*self.earlier, self.past()) if self.finished_rounds else self.earlier,
            "dealing": None,
            "ready": frozenset(),
            **dict.fromkeys(("rounds", "seedings", "marks", "notes"), ()),
        }

    def _seat(self, event: ev.Seated, at: float) -> dict[str, Any]:
        seats = list(self.seats)
        before, seats[event.seat] = seats[event.seat], event.occupant
        changes: dict[str, Any] = {"seats": tuple(seats)}
        if self.phase == "playing" and before.bot != event.occupant.bot:
            what = "handed_over" if event.occupant.bot else "taken_back"
            changes["notes"] = self._noting(what, event.seat)
        same_terms = before.but(name=event.occupant.name) == event.occupant
        if self.phase == "playing" and event.seat == self.round.turn and not same_terms:
            changes["clock_set_at"] = at
        return changes

    def _import(self, event: ev.Imported) -> dict[str, Any]:
        rounds = records.loads(event.record).match.rounds
        marks = tuple(Mark(f"{self.length}.{n}", "rules") for n in range(len(rounds[-1].moves)))
        return {"rounds": rounds, "seedings": (None,) * len(rounds), "marks": marks}

    def _deal(self) -> dict[str, Any]:
        assert self.dealing is not None
        if self.rounds:
            dealt = Round.deal(self.rules, self.dealing.seed, **place_after(self.round))
        else:
            dealt = Round.deal(self.rules, self.dealing.seed)
        return {
            "rounds": (*self.rounds, dealt),
            "seedings": (*self.seedings, self.dealing),
            "dealing": None,
            "marks": (),
            "notes": (),
        }

    def _undo(self, event: ev.Undone) -> dict[str, Any]:
        back = replayed(self.round.dealt, self.round.moves[: event.keep])
        notes = [note for note in self.notes if note.moves <= event.keep and note.what != "undo"]
        return {
            "rounds": (*self.rounds[:-1], back),
            "marks": self.marks[: event.keep],
            "notes": (*notes, Note(str(self.length), event.keep, "undo", event.seat)),
        }


def replay(state: RoomState, entries: Iterable[Entry]) -> RoomState:
    for entry in entries:
        state = state.after([ev.read_event(entry.data)], entry.at)
    return state
