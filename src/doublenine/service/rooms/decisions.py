"""Who may do what, and when: each function turns a request into events, or refuses it."""

from doublenine.rules import driver
from doublenine.service.errors import Refused
from doublenine.service.rooms import events as ev
from doublenine.service.rooms import seats, starting
from doublenine.service.rooms.powers import Asker, check_fresh, check_holds
from doublenine.service.rooms.presence import Presence
from doublenine.service.rooms.protocol import commands as asked
from doublenine.service.rooms.reducer import move_in
from doublenine.service.rooms.seating import set_table, unique_name
from doublenine.service.rooms.state import RoomState

_CONTRIBUTIONS_EACH = 4


def decide(
    state: RoomState, member: str | None, command: asked.AnyCommand, presence: Presence
) -> list[ev.Event]:
    if member is None or not state.knows(member):
        raise Refused("server.only_watching", 403)
    if isinstance(command, asked.Play):
        return _play(state, member, command)
    asker = Asker(member, presence)
    match command:
        case asked.Undo():
            return _undo(state, member, command)
        case asked.NextRound():
            return starting.next_round(state, asker, command)
        case asked.Rematch():
            return starting.rematch(state, asker, command)
        case asked.Abandon():
            asker.check_host(state)
            is_going_on = state.latest and not state.winners
            check_fresh(state, command.after, state.first_step if is_going_on else None)
            return [] if state.phase == "lobby" else [set_table(state.house, state.seats, member)]
        case asked.Contribute():
            return _contribute(state, member, command)
        case asked.Configure():
            return seats.configure(state, asker, command)
        case asked.Swap():
            return seats.swap(state, asker, command)
        case asked.HandOver():
            return seats.hand_over(state, asker, command)
        case asked.TakeBack():
            check_holds(state, member, command.seat)
            return seats.alter(state, command.seat, bot=None)
        case asked.Exempt():
            asker.check_host(state)
            return seats.alter(state, command.seat, exempt=command.exempt)
        case asked.Rename():
            asker.check_own_or_host(state, command.seat)
            return seats.alter(
                state, command.seat, name=unique_name(state.seats, command.seat, command.name)
            )
        case asked.Leave():
            return seats.leave(state, asker, command.seat)
        case asked.Admit():
            return seats.admit(state, asker, command)


def hint(state: RoomState, member: str | None, seat: int) -> list[ev.Event]:
    check_holds(state, member, seat)
    _check_turn(state, seat)
    if not hints_allowed(state):
        raise Refused("server.no_hints", 403)
    told = any(note[1:] == (len(state.marks), "hint", seat) for note in state.notes)
    return [] if told else [ev.Hinted(seat=seat)]


def look(state: RoomState, member: str | None, seat: int) -> list[ev.Event]:
    """The member is being shown the hand of one of its several seats."""
    starts_timer = state.awaits_look and state.round.turn == seat
    return [ev.Looked(seat=seat)] if starts_timer and state.seats[seat].member == member else []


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
    return driver.undo_point(state.round, [mark.by for mark in state.marks], people=1)


def _check_turn(state: RoomState, seat: int) -> None:
    if state.phase != "playing":
        raise Refused("server.not_playing")
    if state.round.turn != seat:
        raise Refused("server.not_your_turn")


def _play(state: RoomState, member: str, command: asked.Play) -> list[ev.Event]:
    check_holds(state, member, command.seat)
    check_fresh(state, command.after)
    _check_turn(state, command.seat)
    # The round's own spelling is stored, so that the log never depends on a lenient reader.
    move = move_in(state.round, command.move)
    if isinstance(move, str):
        move = state.round.play(move).moves[-1]
    taken_back = seats.alter(state, command.seat, bot=None)
    return [*taken_back, ev.Moved(seat=command.seat, move=str(move), by="person")]


def _undo(state: RoomState, member: str, command: asked.Undo) -> list[ev.Event]:
    check_fresh(state, command.after, state.chosen_step)
    keep, held = undo_point(state), state.seats_of(member)
    if keep is None or not held:
        raise Refused("server.nothing_to_undo" if state.is_solo else "server.undo_alone")
    return [ev.Undone(seat=held[0], keep=keep)]


def _contribute(state: RoomState, member: str, command: asked.Contribute) -> list[ev.Event]:
    if state.dealing is None or state.dealing.commitment != command.commitment:
        raise Refused("server.stale")
    mine = [value for who, value in state.dealing.randomness if who == member]
    if command.value in mine or len(mine) >= _CONTRIBUTIONS_EACH:
        raise Refused("server.stale")
    return [ev.Contributed(member=member, value=command.value)]
