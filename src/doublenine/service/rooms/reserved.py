"""Rooms for an organiser: one match between named people, each with a ticket of their own."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from doublenine.service.journal import Conflict
from doublenine.service.protocol.base import fitted
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.rooms import events as ev
from doublenine.service.rooms.protocol.setup import Settings, Ticket
from doublenine.service.rooms.protocol.state import Phase
from doublenine.service.rooms.registry import Rooms
from doublenine.service.rooms.seating import set_table


class Reservation(NamedTuple):
    """Everything follows from `secret`, which must be random and differ from table to table."""

    secret: str

    @property
    def room(self) -> str:
        return ev.digest(f"room:{self.secret}")[:24]

    def ticket(self, seat: int | None) -> Ticket:
        """A player's; or, for None, the organiser's, who is the room's host."""
        token = ev.digest(f"seat {seat}:{self.secret}")[:32]
        return Ticket(room=self.room, token=token, seats=[] if seat is None else [seat])

    def path(self, seat: int | None) -> str:
        """The page that gives a browser the ticket. A fragment reaches no server's log."""
        return f"/r/{self.room}#seat={self.ticket(seat).token}"


class Standing(NamedTuple):
    """How a room's match stands. It has `winners` once it is over."""

    phase: Phase
    rounds: int
    totals: tuple[int, ...]
    winners: tuple[int, ...]


async def reserve(
    rooms: Rooms,
    reservation: Reservation,
    house: HouseRules,
    names: Sequence[str],
    settings: Settings | None = None,
    club: str | None = None,
) -> None:
    """Make the room, unless it is there already. It starts when every player is ready."""

    def member(seat: int | None) -> str:
        return ev.member_of(reservation.ticket(seat).token) or ""

    seats = [
        ev.Occupant(name=fitted(name), member=member(seat), confirms=True)
        for seat, name in enumerate(names)
    ]
    events: list[ev.Event] = [ev.Reserved(club=club), set_table(house, seats)]
    with suppress(Conflict):
        await rooms.store(member(None), settings or Settings(), events, reservation.room)


async def standing(rooms: Rooms, room_id: str) -> Standing:
    """`journal.watch(room_id)` tells when to ask again."""
    state = (await rooms.get(room_id)).state
    return Standing(state.phase, len(state.finished_rounds), tuple(state.totals), state.winners)


async def call_time(rooms: Rooms, room_id: str) -> None:
    """End the match after the round in play, or now if it is between rounds."""
    room = await rooms.get(room_id)
    await room.change(lambda state: [] if state.last_round or state.winners else [ev.TimeCalled()])
