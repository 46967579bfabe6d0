"""Decisions about the table: who sits where, who stands in for whom, and by which rules."""

from collections.abc import Sequence

from doublenine.service.errors import Refused
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.rooms import events as ev
from doublenine.service.rooms.powers import Asker, check_seating, occupant
from doublenine.service.rooms.protocol import commands as asked
from doublenine.service.rooms.protocol.setup import Join
from doublenine.service.rooms.seating import built_in, occupants, set_table, unique_name, with_names
from doublenine.service.rooms.starting import check_between_matches, going_on
from doublenine.service.rooms.state import RoomState

# Anyone with the link may claim, and must not be able to fill the room's log.
_CLAIMS_A_MATCH = 50


def join(state: RoomState, member: str, request: Join) -> list[ev.Event]:
    joined = ev.member_of(f"joined:{request.key}")
    if any((seat.member, seat.joined) == (member, joined) for seat in state.seats):
        return []
    free = [n for n, seat in enumerate(state.seats) if seat.is_open and request.seat in (None, n)]
    if not free:
        raise Refused("server.no_free_seat" if request.seat is None else "server.seat_taken")
    return alter(
        state,
        free[0],
        member=member,
        name=unique_name(state.seats, free[0], request.name) or state.seats[free[0]].name,
        confirms=request.confirms and not request.bot,
        remote=request.bot,
        joined=joined,
    )


def claim(state: RoomState, member: str, seat: int) -> list[ev.Event]:
    holder = occupant(state, seat)
    if holder.member == member or any(each[1:] == (seat, member) for each in state.claims):
        return []
    if holder.member is None or holder.remote or state.seats_of(member):
        raise Refused("server.seat_taken")
    if state.claims_made >= _CLAIMS_A_MATCH:
        raise Refused("rooms.too_many_claims", 429, limit=_CLAIMS_A_MATCH)
    return [ev.Claimed(seat=seat, member=member)]


def admit(state: RoomState, asker: Asker, command: asked.Admit) -> list[ev.Event]:
    found = next((each for each in state.claims if each.id == command.claim), None)
    if found is None:
        raise Refused("server.stale")
    holder = state.seats[found.seat].member
    if holder != asker.member:
        asker.check_host(state)
        if command.allow and holder in asker.presence.members:
            raise Refused("server.still_here")
    if not command.allow:
        return [ev.Declined(seat=found.seat)]
    # The host who comes back on another browser is still the host.
    moves_house = holder == state.host and len(state.seats_of(holder)) == 1
    hosted = [ev.Hosted(host=found.member)] if moves_house else []
    return [*hosted, *alter(state, found.seat, member=found.member, bot=None, confirms=True)]


def configure(state: RoomState, asker: Asker, command: asked.Configure) -> list[ev.Event]:
    asker.check_host(state)
    check_seating(state, command.seating)
    events: list[ev.Event] = []
    chosen = command.settings and ev.SettingsChosen.of(command.settings)
    if chosen and chosen.settings != state.settings:
        events.append(chosen)
    if not command.rules and command.seats is None:
        return events
    plans = command.seats
    seats = (
        state.seats if plans is None else occupants(plans, asker.member, with_names(state.seats))
    )
    return _rearrange(state, asker, command.rules or state.house, seats, events)


def swap(state: RoomState, asker: Asker, command: asked.Swap) -> list[ev.Event]:
    (first, second), seats = command.seats, with_names(state.seats)
    others = {occupant(state, first).member, occupant(state, second).member} - {None}
    seats[first], seats[second] = seats[second], seats[first]
    # A guest moves another person only where that person will be asked to agree.
    may_pick = asker.member in others and (len(others) == 1 or state.must_agree)
    if not may_pick or state.reserved or state.phase != "lobby":
        asker.check_host(state)
    check_seating(state, command.seating)
    return _rearrange(state, asker, state.house, seats)


def leave(state: RoomState, asker: Asker, seat: int) -> list[ev.Event]:
    asker.check_own_or_host(state, seat)
    seats = with_names(state.seats)
    seats[seat] = ev.Occupant()
    return _rearrange(state, asker, state.house, seats)


def hand_over(state: RoomState, asker: Asker, command: asked.HandOver) -> list[ev.Event]:
    holder, here = occupant(state, command.seat).member, asker.presence.members
    if state.reserved:
        # The result counts for a club, so no player chooses who plays for them or against them.
        asker.check_host(state)
    if holder != asker.member:
        # Any player may stand in for an absent host, or the game would be frozen for good.
        if state.host in here or holder is None:
            asker.check_host(state)
        if holder in here:
            raise Refused("server.still_here")
    return alter(state, command.seat, bot=built_in(command.bot))


def alter(state: RoomState, seat: int, **changes: object) -> list[ev.Event]:
    before = occupant(state, seat)
    if all(getattr(before, name) == value for name, value in changes.items()):
        return []
    return going_on(state, [ev.Seated(seat=seat, occupant=before.but(**changes))])


def _rearrange(
    state: RoomState,
    asker: Asker,
    house: HouseRules,
    seats: Sequence[ev.Occupant],
    first: Sequence[ev.Event] = (),
) -> list[ev.Event]:
    check_between_matches(state)
    return going_on(state, [*first, set_table(house, seats, asker.member)])
