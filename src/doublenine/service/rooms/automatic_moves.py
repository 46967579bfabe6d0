"""What a room has to do by itself, and when: deal, move for a bot, pass, or call time."""

from collections.abc import Container
from dataclasses import dataclass

from doublenine import Move, View, bots
from doublenine.bots.builtin import SEARCHERS
from doublenine.bots.search.compiling import require_ready
from doublenine.rules import driver
from doublenine.service.rooms.events import Mover
from doublenine.service.rooms.fairness import Seeding
from doublenine.service.rooms.state import RoomState

RANDOMNESS_SECONDS = 2.0
# For a person who is known to be there, on a slow phone or a poor connection.
PATIENT_SECONDS = 10.0
_PACE_SECONDS = {"slow": 2.2, "normal": 1.2, "fast": 0.5, "instant": 0.0}
_TIMER_BOT = "greedy"


@dataclass(frozen=True)
class Deal:
    secret: str
    due: float


@dataclass(frozen=True)
class MoveFor:
    step: int
    seat: int
    by: Mover
    bot: str
    due: float


Duty = Deal | MoveFor


def next_duty(
    state: RoomState,
    attended_since: float | None,
    loaded_at: float = 0,
    present: Container[str] = (),
) -> Duty | None:
    """No clock runs for a room that nobody is in.

    The turn timer counts from when a player came, and the wait for randomness from when the
    room was loaded, if those are later.
    """
    if state.dealing:
        wait = _wait_for_randomness(state, state.dealing, present)
        return Deal(state.dealing.secret, max(state.dealing.at, loaded_at) + wait)
    if state.phase != "playing":
        return None
    people = [number for number, seat in enumerate(state.seats) if not seat.bot]
    seat, by, _, share = driver.due(state.round, people, draws_by_hand=True)
    occupant, pause = state.seats[seat], _PACE_SECONDS[state.settings.pace] * share
    if by != "person":
        return MoveFor(state.step, seat, by, occupant.bot or _TIMER_BOT, state.step_at + pause)
    if not state.settings.timer or occupant.exempt or attended_since is None or state.awaits_look:
        return None
    allowed = pause if state.timed_out else state.settings.timer
    due = max(state.step_at, state.clock_set_at, attended_since) + allowed
    return MoveFor(state.step, seat, "timer", _TIMER_BOT, due)


def _wait_for_randomness(state: RoomState, dealing: Seeding, present: Container[str]) -> float:
    awaited = state.people - {member for member, _ in dealing.randomness}
    if not awaited:
        return 0 if dealing.randomness else RANDOMNESS_SECONDS
    # The guest whose arrival starts the match has yet to hear of it, and to show its token.
    coming = any(
        seat.joined and seat.confirms and (seat.member in present or seat.member == state.newcomer)
        for seat in state.seats
        if seat.member in awaited
    )
    return PATIENT_SECONDS if coming else RANDOMNESS_SECONDS


def choose(bot: str, view: View) -> Move:
    """Runs in the pool. `bots.make` knows the built-in bots and imports nothing."""
    if bot in SEARCHERS:
        require_ready(view.rules)
    return bots.ask(bots.make(bot), view)
