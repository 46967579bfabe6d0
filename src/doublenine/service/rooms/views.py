"""What is shown of a room: to everyone, from a watcher's view; and to a seat, from its own."""

from collections.abc import Sequence

from doublenine import Rules, View
from doublenine.records.views import view_to_data
from doublenine.rules import driver
from doublenine.rules.errors import DominoError
from doublenine.rules.text import narration
from doublenine.service.errors import problem_of
from doublenine.service.journal import Log
from doublenine.service.present.moves import legal_moves
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.rooms.decisions import hints_allowed, undo_point
from doublenine.service.rooms.past import PastMatch
from doublenine.service.rooms.powers import deputy, is_in_charge
from doublenine.service.rooms.presence import Presence
from doublenine.service.rooms.protocol.state import (
    Game,
    LastMatch,
    OpenClaim,
    Room,
    RoomSettings,
    Seat,
    You,
)
from doublenine.service.rooms.rounds import result_of, score_row
from doublenine.service.rooms.seating import names_of
from doublenine.service.rooms.state import RoomState

# So that no frame grows with the match. A client can ask for the rest.
LATEST_SCORES = 10


def room(
    log: Log,
    state: RoomState,
    presence: Presence,
    stalled: DominoError | None,
    names: Sequence[str],
    lang: str,
) -> Room:
    """Without its round."""
    seeding, in_lobby = state.dealing or state.seeding, state.phase == "lobby"
    return Room(
        id=log.id,
        code=log.code,
        phase=state.phase,
        step=state.step,
        game=_game(state.rules, state.house, lang),
        settings=RoomSettings.model_validate(state.settings, from_attributes=True),
        seats=_seats(state, presence, names),
        watchers=presence.watchers,
        match=len(state.earlier),
        commitment=seeding.commitment if seeding else None,
        round=None,
        scores=[score_row(past) for past in state.finished_rounds[-LATEST_SCORES:]],
        scores_from=max(0, len(state.finished_rounds) - LATEST_SCORES),
        totals=list(state.totals),
        winners=list(state.winners),
        bigger_hands=_bigger_hands(state),
        seating=state.seating,
        must_agree=state.must_agree,
        proposed=state.proposed,
        last=_last_match(state.earlier[-1], lang) if in_lobby and state.earlier else None,
        abandoned=state.abandoned,
        changed_by=next(iter(state.seats_of(state.changed_by)), None),
        deputy=deputy(state, presence),
        claims=[OpenClaim(id=claim.id, seat=claim.seat) for claim in state.claims],
        reserved=state.reserved,
        club=state.club,
        last_round=state.last_round,
        stalled=problem_of(stalled, lang) if stalled else None,
    )


def _game(rules: Rules, house: HouseRules, lang: str) -> Game:
    return Game(
        id=rules.game,
        name=rules.policies.title.render(lang),
        rules=house,
        values=rules.options,
        goal=narration.goal(rules).render(lang),
        lowest_wins=rules.lowest_wins,
        anticlockwise=not rules.policies.clockwise,
        draws=rules.stuck != "pass",
    )


def _seats(state: RoomState, presence: Presence, names: Sequence[str]) -> list[Seat]:
    unasked = state.people - state.awaited if state.must_agree else set()
    return [
        Seat(
            name=names[number],
            kind="open" if seat.is_open else "person" if seat.member and not seat.remote else "bot",
            bot=seat.bot,
            remote=seat.remote,
            host=seat.member == state.host,
            present=seat.member in presence.members if seat.member else bool(seat.bot),
            exempt=seat.exempt,
            side=state.rules.side_of(number)[0],
            ready=bool(seat.bot) or seat.member in state.ready or seat.member in unasked,
        )
        for number, seat in enumerate(state.seats)
    ]


def _last_match(past: PastMatch, lang: str) -> LastMatch:
    names, last = names_of(past.seats, lang), past.rounds[-1]
    result = result_of(last.replayed(), None, names, lang)
    return LastMatch(
        game=past.rules.policies.title.render(lang),
        names=list(names),
        sides=[list(side) for side in past.rules.sides],
        rounds=len(past.rounds),
        totals=list(last.totals),
        winners=list(past.winners),
        ending=[result.headline, *result.arithmetic],
    )


def _bigger_hands(state: RoomState) -> int | None:
    rules, rounds = state.rules, state.finished_rounds
    if state.phase != "match_over" or rules.stuck != "pass" or state.reserved:
        return None
    mostly_blocked = 2 * sum(past.result.ending == "blocked" for past in rounds) >= len(rounds)
    # A quarter of the set stays undealt, so that there is still something to guess.
    size = min(2 * rules.hand_size, 3 * len(rules.tiles) // (4 * rules.players))
    return size if mostly_blocked and size > rules.hand_size else None


def you(
    state: RoomState,
    presence: Presence,
    member: str | None,
    looking_at: int | None,
    names: Sequence[str],
    lang: str,
    *,
    with_view: bool = False,
) -> You:
    seats = state.seats_of(member)
    seat = seats[0] if len(seats) == 1 else looking_at if looking_at in seats else None
    view = state.view(seat) if seat is not None and state.latest and not state.dealing else None
    legal = legal_moves(view, names, lang) if view and view.legal_moves() else []
    return You(
        host=is_in_charge(state, presence, member),
        seats=seats,
        seat=seat,
        hand=[str(tile) for tile in view.hand] if view else [],
        drawn=_just_drawn(view) if view else None,
        legal=legal,
        can_undo=bool(seats) and undo_point(state) is not None,
        can_hint=bool(legal) and hints_allowed(state),
        can_track=view is not None and not view.is_over and not state.settings.club,
        unseated=member in state.unseated,
        claimed=next((claim.seat for claim in state.claims if claim.member == member), None),
        declined=member in state.declined,
        passing=_is_passing(state, seats),
        view=view_to_data(view) if with_view and view and legal else None,
    )


def _is_passing(state: RoomState, seats: Sequence[int]) -> bool:
    if state.phase != "playing" or state.round.turn not in seats:
        return False
    return driver.due(state.round, seats, draws_by_hand=True).by == "rules"


def _just_drawn(view: View) -> str | None:
    for event in reversed(view.history):
        if event.seat == view.seat and event.move.kind != "pass":
            return str(event.drawn) if event.drawn else None
        if event.seat != view.seat and event.move.kind != "draw" and view.turn == view.seat:
            return None
    return None
