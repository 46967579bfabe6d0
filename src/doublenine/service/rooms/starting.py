"""When the next round or match starts: at once, or when those who are waited for have asked."""

from collections.abc import Sequence

from doublenine.service.errors import Refused
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.rooms import events as ev
from doublenine.service.rooms import fairness
from doublenine.service.rooms.powers import Asker, check_fresh, check_seating
from doublenine.service.rooms.protocol import commands as asked
from doublenine.service.rooms.reducer import after
from doublenine.service.rooms.seating import set_table
from doublenine.service.rooms.state import RoomState


def next_round(state: RoomState, asker: Asker, command: asked.NextRound) -> list[ev.Event]:
    check_fresh(state, command.after)
    if state.phase != "round_over":
        raise Refused("server.stale" if state.dealing else "server.no_next_round")
    return _ready(state, asker) if command.wait else _start(state)


def rematch(state: RoomState, asker: Asker, command: asked.Rematch) -> list[ev.Event]:
    check_fresh(state, command.after)
    if state.dealing:
        raise Refused("server.stale")
    check_seating(state, command.seating)
    new_rules = command.rules not in (None, state.house, state.proposed)
    skips = state.must_agree and not command.wait
    if new_rules or skips or (state.reserved and state.phase != "lobby"):
        asker.check_host(state)
    if any(seat.is_open for seat in state.seats):
        raise Refused("server.seats_open")
    check_between_matches(state)
    if not (state.must_agree and command.wait):
        return _start(state, command.rules)
    if command.rules and new_rules:
        rules = set_table(command.rules, state.seats).house
        if rules != state.proposed:
            return _readied(state, ev.Readied(member=asker.member, rules=rules))
    return _ready(state, asker)


def check_between_matches(state: RoomState) -> None:
    if state.phase not in ("lobby", "match_over"):
        raise Refused("server.between_matches")


def going_on(state: RoomState, events: Sequence[ev.Event]) -> list[ev.Event]:
    """Events that change the seats, and the start of play if nobody is left to wait for."""
    then = after(state, events, 0)
    if not events or any(seat.is_open for seat in then.seats) or then.awaited:
        return list(events)
    if any(seat.is_open for seat in state.seats):
        return [*events, fairness.commit()]
    return [*events, *_start(then)] if then.ready else list(events)


def _ready(state: RoomState, asker: Asker) -> list[ev.Event]:
    if asker.member in state.ready and state.awaited:
        return []
    return _readied(state, ev.Readied(member=asker.member))


def _readied(state: RoomState, event: ev.Readied) -> list[ev.Event]:
    then = after(state, [event], 0)
    return [event] if then.awaited else _start(then)


def _start(state: RoomState, rules: HouseRules | None = None) -> list[ev.Event]:
    if state.phase == "round_over":
        return [fairness.commit()]
    return [set_table(rules or state.proposed or state.house, state.seats), fairness.commit()]
