"""Who is in charge of a room, and the checks that the decisions share."""

from dataclasses import dataclass

from doublenine.service.errors import Refused
from doublenine.service.rooms.events import Occupant
from doublenine.service.rooms.presence import Presence
from doublenine.service.rooms.state import RoomState


def deputy(state: RoomState, presence: Presence) -> int | None:
    """The seat that stands in for a host who has gone: a person's rather than a program's."""
    if not presence.host_gone or state.reserved:
        return None
    seats = state.seats
    here = [
        n for n, seat in enumerate(seats) if seat.member in presence.members and not seat.remote
    ]
    return min(here, key=lambda n: not seats[n].confirms, default=None)


def is_in_charge(state: RoomState, presence: Presence, member: str | None) -> bool:
    seat = deputy(state, presence)
    return member == state.host or (seat is not None and state.seats[seat].member == member)


@dataclass(frozen=True)
class Asker:
    """The member who sent a command, and who else is there."""

    member: str
    presence: Presence

    def check_host(self, state: RoomState) -> None:
        if not is_in_charge(state, self.presence, self.member):
            raise Refused("rooms.reserved" if state.reserved else "server.host_only", 403)

    def check_own_or_host(self, state: RoomState, seat: int) -> None:
        """For a change to a seat. A reserved one is only the organiser's to change."""
        if occupant(state, seat).member != self.member or state.reserved:
            self.check_host(state)


def check_holds(state: RoomState, member: str | None, seat: int) -> None:
    if seat not in state.seats_of(member):
        raise Refused("server.not_your_seat", 403)


def check_fresh(state: RoomState, after: int, since: int | None = None) -> None:
    """The sender saw the latest step; or one `since` which nothing has changed what they meant."""
    if not (state.step if since is None else since) <= after <= state.step:
        raise Refused("server.stale")


def check_seating(state: RoomState, seen: int | None) -> None:
    if seen not in (None, state.seating):
        raise Refused("rooms.seats_changed")


def occupant(state: RoomState, seat: int) -> Occupant:
    if seat >= len(state.seats):
        raise Refused("server.no_such_seat", 422)
    return state.seats[seat]
