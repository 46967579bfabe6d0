"""Who may do what, and when: each function turns a request into events, or refuses it."""

from collections.abc import Sequence

from doublenine.service.errors import Refused
from doublenine.service.protocol import commands as asked
from doublenine.service.protocol.setup import HouseRules, Join
from doublenine.service.rooms import events as ev
from doublenine.service.rooms.fairness import commit
from doublenine.service.rooms.presence import Company
from doublenine.service.rooms.seating import built_in, occupants, set_table
from doublenine.service.rooms.state import RoomState

_CONTRIBUTIONS_EACH = 4


def decide(
    state: RoomState, member: str | None, command: asked.AnyCommand, company: Company
) -> list[ev.Event]:
    if member is None or not state.knows(member):
        raise Refused("server.only_watching", 403)
    match command:
        case asked.Play():
            return _play(state, member, command)
        case asked.Undo():
            return _undo(state, member, command)
        case asked.NextRound():
            return _next_round(state, member, command)
        case asked.Rematch():
            return _rematch(state, member, command)
        case asked.Abandon():
            _check_host(state, member)
            _check_fresh(state, command.after)
            return [] if state.phase == "lobby" else [set_table(state.house, state.seats)]
        case asked.Contribute():
            return _contribute(state, member, command)
        case asked.Configure():
            return _configure(state, member, command)
        case asked.Swap():
            return _swap(state, member, command)
        case asked.HandOver():
            return _hand_over(state, member, command, company)
        case asked.TakeBack():
            check_holds(state, member, command.seat)
            return _alter(state, command.seat, bot=None)
        case asked.Exempt():
            _check_host(state, member)
            return _alter(state, command.seat, exempt=command.exempt)
        case asked.Rename():
            _check_own_or_host(state, member, command.seat)
            return _alter(state, command.seat, name=command.name)
        case asked.Leave():
            _check_own_or_host(state, member, command.seat)
            seats = list(state.seats)
            seats[command.seat] = ev.Occupant()
            return _rearrange(state, state.house, seats)


def join(state: RoomState, member: str, request: Join) -> list[ev.Event]:
    free = [n for n, seat in enumerate(state.seats) if seat.is_open and request.seat in (None, n)]
    if not free:
        raise Refused("server.no_free_seat" if request.seat is None else "server.seat_taken")
    return _alter(state, free[0], member=member, name=request.name or state.seats[free[0]].name)


def hint(state: RoomState, member: str | None, seat: int) -> list[ev.Event]:
    check_holds(state, member, seat)
    _check_turn(state, seat)
    if not hints_allowed(state):
        raise Refused("server.no_hints", 403)
    told = any(note[1:] == (len(state.marks), "hint", seat) for note in state.notes)
    return [] if told else [ev.Hinted(seat=seat)]


def check_tracker(state: RoomState, member: str | None, seat: int) -> None:
    check_holds(state, member, seat)
    if state.settings.club:
        raise Refused("server.no_tracker", 403)
    if state.phase != "playing":
        raise Refused("server.not_playing")


def hints_allowed(state: RoomState) -> bool:
    return state.settings.hints or (state.is_solo and not state.settings.club)


def undo_point(state: RoomState) -> int | None:
    """How many moves would stand after an undo, if there may be one."""
    if state.phase != "playing" or not state.is_solo or not state.people:
        return None
    return max((n for n, mark in enumerate(state.marks) if mark.by == "person"), default=None)


def check_holds(state: RoomState, member: str | None, seat: int) -> None:
    if seat not in state.seats_of(member):
        raise Refused("server.not_your_seat", 403)


def _check_host(state: RoomState, member: str) -> None:
    if member != state.host:
        raise Refused("server.host_only", 403)


def _check_own_or_host(state: RoomState, member: str, seat: int) -> None:
    if _occupant(state, seat).member != member:
        _check_host(state, member)


def _check_fresh(state: RoomState, after: int) -> None:
    if after != state.step:
        raise Refused("server.stale")


def _check_turn(state: RoomState, seat: int) -> None:
    if state.phase != "playing":
        raise Refused("server.not_playing")
    if state.round.turn != seat:
        raise Refused("server.not_your_turn")


def _occupant(state: RoomState, seat: int) -> ev.Occupant:
    if seat >= len(state.seats):
        raise Refused("server.no_such_seat", 422)
    return state.seats[seat]


def _play(state: RoomState, member: str, command: asked.Play) -> list[ev.Event]:
    check_holds(state, member, command.seat)
    _check_fresh(state, command.after)
    _check_turn(state, command.seat)
    # The round's own spelling is stored, so that the log never depends on a lenient reader.
    move = state.round.play(command.move).moves[-1]
    taken_back = _alter(state, command.seat, bot=None)
    return [*taken_back, ev.Moved(seat=command.seat, move=str(move), by="person")]


def _undo(state: RoomState, member: str, command: asked.Undo) -> list[ev.Event]:
    _check_fresh(state, command.after)
    keep, seats = undo_point(state), state.seats_of(member)
    if keep is None or not seats:
        raise Refused("server.nothing_to_undo" if state.is_solo else "server.undo_alone")
    return [ev.Undone(seat=seats[0], keep=keep)]


def _next_round(state: RoomState, member: str, command: asked.NextRound) -> list[ev.Event]:
    _check_fresh(state, command.after)
    if state.phase != "round_over":
        raise Refused("server.stale" if state.dealing else "server.no_next_round")
    if not command.wait or state.people <= state.ready | {member}:
        return [commit()]
    return [] if member in state.ready else [ev.Readied(member=member)]


def _rematch(state: RoomState, member: str, command: asked.Rematch) -> list[ev.Event]:
    _check_fresh(state, command.after)
    if state.dealing:
        raise Refused("server.stale")
    if command.rules not in (None, state.house):
        _check_host(state, member)
    if any(seat.is_open for seat in state.seats):
        raise Refused("server.seats_open")
    return [*_rearrange(state, command.rules or state.house, state.seats), commit()]


def _contribute(state: RoomState, member: str, command: asked.Contribute) -> list[ev.Event]:
    if state.dealing is None or state.dealing.commitment != command.commitment:
        raise Refused("server.stale")
    mine = [value for who, value in state.dealing.randomness if who == member]
    if command.value in mine or len(mine) >= _CONTRIBUTIONS_EACH:
        raise Refused("server.stale")
    return [ev.Contributed(member=member, value=command.value)]


def _configure(state: RoomState, member: str, command: asked.Configure) -> list[ev.Event]:
    _check_host(state, member)
    events: list[ev.Event] = []
    if command.settings and command.settings.model_dump() != state.settings.model_dump():
        events.append(ev.SettingsChosen(settings=command.settings))
    if command.rules or command.seats is not None:
        plans = command.seats
        seats = state.seats if plans is None else occupants(plans, member, state.seats)
        events += _rearrange(state, command.rules or state.house, seats)
    return events


def _swap(state: RoomState, member: str, command: asked.Swap) -> list[ev.Event]:
    _check_host(state, member)
    (first, second), seats = command.seats, list(state.seats)
    seats[first], seats[second] = _occupant(state, second), _occupant(state, first)
    return _rearrange(state, state.house, seats)


def _hand_over(
    state: RoomState, member: str, command: asked.HandOver, company: Company
) -> list[ev.Event]:
    holder = _occupant(state, command.seat).member
    if holder != member:
        # Any player may stand in for an absent host, or the game would be frozen for good.
        if state.host in company.members or holder is None:
            _check_host(state, member)
        if holder in company.members:
            raise Refused("server.still_here")
    events = _alter(state, command.seat, bot=built_in(command.bot))
    waiting_for = state.after(events, 0).people - state.ready
    if state.phase == "round_over" and state.ready and not waiting_for:
        events.append(commit())
    return events


def _alter(state: RoomState, seat: int, **changes: object) -> list[ev.Event]:
    seats = list(state.seats)
    seats[seat] = _occupant(state, seat).but(**changes)
    if seats[seat] == state.seats[seat]:
        return []
    return [ev.Seated(seat=seat, occupant=seats[seat]), *_start_if_filled(state, seats)]


def _rearrange(state: RoomState, house: HouseRules, seats: Sequence[ev.Occupant]) -> list[ev.Event]:
    if state.phase not in ("lobby", "match_over"):
        raise Refused("server.between_matches")
    return [set_table(house, seats), *_start_if_filled(state, seats)]


def _start_if_filled(state: RoomState, seats: Sequence[ev.Occupant]) -> list[ev.Event]:
    was_waiting = any(seat.is_open for seat in state.seats)
    return [commit()] if was_waiting and not any(seat.is_open for seat in seats) else []
