"""A room as its log has left it. Pure: the same events give the same state in every process."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from doublenine import Round, Rules, View
from doublenine.service.errors import Refused
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.rooms import events as ev
from doublenine.service.rooms.fairness import Seeding
from doublenine.service.rooms.past import PastMatch, PastRound
from doublenine.service.rooms.protocol.state import Phase
from doublenine.service.rooms.seating import names_of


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


class Claim(NamedTuple):
    id: int
    seat: int
    member: str


@dataclass(frozen=True)
class RoomState:
    """`reducer.after` makes one from events. A move costs the same however long the match is."""

    length: int = 0
    settled_at: int = 0
    """The `length` after the last event that shows as more than a move within a round."""
    opened_at: float = 0.0
    came_finished: bool = False
    """Its first match was imported from a record, and was over already."""
    host: str = ""
    reserved: bool = False
    club: str | None = None
    settings: ev.StoredSettings = field(default_factory=ev.StoredSettings)
    house: HouseRules = field(default_factory=HouseRules)
    rules: Rules = field(default_factory=Rules.preset)
    seats: tuple[ev.Occupant, ...] = ()
    seating: int = 0
    """The last event that changed the rules or who sits where."""
    newcomer: str | None = None
    """The last member to sit down since the last deal."""
    earlier: tuple[PastMatch, ...] = ()
    finished_rounds: tuple[PastRound, ...] = ()
    moves_kept: int = 0
    """What the finished rounds of all its matches weigh in memory, counted in moves."""
    latest: Round | None = None
    seeding: Seeding | None = None
    """Of the `latest` round; None if that came from a record."""
    dealing: Seeding | None = None
    winners: tuple[int, ...] = ()
    last_round: bool = False
    step: int = 0
    step_at: float = 0.0
    first_step: int = 0
    """Of the match of the `latest` round."""
    chosen_step: int = 0
    """The last that was not a move by a bot, the timer or the rules."""
    clock_set_at: float = 0.0
    """When a change of settings or seats last gave the mover a fresh turn."""
    looked: bool = False
    """The seat on turn has been shown its hand in this turn, as far as the log knows."""
    marks: tuple[Mark, ...] = ()
    notes: tuple[Note, ...] = ()
    ready: frozenset[str] = frozenset()
    proposed: HouseRules | None = None
    abandoned: bool = False
    unseated: frozenset[str] = frozenset()
    """Those whose seats someone else has taken away since the last deal."""
    changed_by: str | None = None
    """The member who last ended a match or took a seat away."""
    declined: frozenset[str] = frozenset()
    """Those whose last claim was refused."""
    claims: tuple[Claim, ...] = ()
    claims_made: int = 0

    def but(self, changes: dict[str, Any]) -> "RoomState":
        """As `dataclasses.replace`, which takes as long as the move itself."""
        changed = object.__new__(RoomState)
        changed.__dict__.update(self.__dict__, **changes)
        return changed

    @property
    def round(self) -> Round:
        assert self.latest is not None
        return self.latest

    @property
    def phase(self) -> Phase:
        if self.dealing:
            return "dealing"
        if self.latest is None:
            return "lobby"
        if not self.latest.is_over:
            return "playing"
        return "match_over" if self.winners else "round_over"

    @property
    def totals(self) -> Sequence[int]:
        return self.latest.totals if self.latest else (0,) * len(self.seats)

    @property
    def people(self) -> set[str]:
        """The members who are playing for themselves."""
        return {seat.member for seat in self.seats if seat.member and not seat.bot}

    @property
    def must_agree(self) -> bool:
        """Whether the next match waits for the word of each seat that `confirms`."""
        if self.phase == "lobby":
            return self.reserved or (self.settings.confirm_pairs and self.rules.partners)
        return self.phase == "match_over" and self.settings.rematch_waits

    @property
    def awaited(self) -> set[str]:
        """The members who have yet to ask for the next round or match."""
        if self.phase == "round_over":
            return self.people - self.ready
        asked = self.seats if self.must_agree else ()
        return {s.member for s in asked if s.member and s.confirms and not s.bot} - self.ready

    @property
    def is_solo(self) -> bool:
        return sum(seat.member is not None for seat in self.seats) == 1

    @property
    def timed_out(self) -> bool:
        """Whether the timer has already made a move in this turn, such as a draw."""
        by_timer = bool(self.marks) and self.marks[-1].by == "timer"
        before = self.round.previous
        return by_timer and before is not None and before.turn == self.round.turn

    @property
    def awaits_look(self) -> bool:
        """Whether the turn timer waits for a shared device to reach the seat on turn."""
        if not self.settings.timer or self.looked or self.phase != "playing":
            return False
        seat = self.seats[self.round.turn]
        sharing = [each for each in self.seats if each.member == seat.member]
        return bool(seat.member) and len(sharing) > 1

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
            return PastMatch(len(self.earlier), self.seats, self.finished_rounds, self.winners)
        if match is None and self.earlier and self.latest is None:
            return self.earlier[-1]
        if match is not None and 0 <= match < len(self.earlier):
            return self.earlier[match]
        raise Refused("server.nothing_finished", 404)
