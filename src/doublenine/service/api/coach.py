"""A hint and the tracker get the asker's view; a review and a retry, finished rounds only."""

from doublenine.analysis.review import rewind
from doublenine.rules.errors import DominoError
from doublenine.service.coach import answers
from doublenine.service.coach.protocol import (
    Hint,
    HintRequest,
    JudgedAhead,
    RetryRequest,
    ReviewOutline,
    ReviewProgress,
    Tracker,
)
from doublenine.service.coach.queue import CoachQueue
from doublenine.service.errors import Refused
from doublenine.service.jobs import Jobs
from doublenine.service.rooms.events import member_of
from doublenine.service.rooms.protocol.setup import Ticket
from doublenine.service.rooms.registry import Rooms
from doublenine.service.rooms.seating import names_of
from doublenine.service.routing import Address, Lang, Part, Router, Shared, Token

router = Router()

_STAND_IN = "expert"


@router.post("/rooms/{room}/hint")
async def ask_for_hint(
    room: str,
    request: HintRequest,
    rooms: Part[Rooms],
    coach: Part[CoachQueue],
    token: Token,
    lang: Lang,
) -> Hint:
    """For your seat, on its turn. Among people it needs the host's leave, and they are told."""
    found = await rooms.get(room)
    view = await found.hint_view(token, request.seat)
    return await coach.think(room, answers.hint, view, found.state.names(lang), lang)


@router.get("/rooms/{room}/tracker")
async def read_tracker(
    room: str, seat: int, rooms: Part[Rooms], coach: Part[CoachQueue], token: Token
) -> Tracker:
    """What your seat can work out. Refused in club mode."""
    found = await rooms.get(room)
    return await coach.think(room, answers.tracker, found.tracker_view(token, seat))


@router.get("/rooms/{room}/review")
async def review_outline(
    room: str, rooms: Part[Rooms], token: Token, lang: Lang, match: int | None = None
) -> ReviewOutline:
    """What there is to review; by default, of the latest match."""
    state = (await rooms.get(room)).state
    past, member = state.past(match), member_of(token)
    if match is None:
        match = len(state.earlier) - (not state.finished_rounds)
    rules = past.round(0).rules
    own = [number for number, seat in enumerate(past.seats) if member and seat.member == member]
    people = [number for number, seat in enumerate(past.seats) if seat.member]
    return ReviewOutline(
        match=match,
        game=rules.policies.title.render(lang),
        names=list(names_of(past.seats, lang)),
        sides=[list(side) for side in rules.sides],
        rounds=len(past.rounds),
        seat=(*own, *people, 0)[0],
        yours=len(own) == 1,
        game_id=rules.game,
    )


@router.get("/rooms/{room}/review/{number}")
async def review_round(
    room: str,
    number: int,
    rooms: Part[Rooms],
    coach: Part[CoachQueue],
    lang: Lang,
    match: int | None = None,
    deep: bool = False,
    seat: int | None = None,
) -> ReviewProgress:
    """Each request works on the round for about half a second. Ask until `review` is there.

    A `deep` review may do five times the work on a choice, and is sure of more. With a `seat`,
    the review has only that seat's choices, and is ready sooner.
    """
    past = (await rooms.get(room)).state.past(match)
    return await coach.review(room, past.round(number), past.seats, lang, deep, seat)


@router.post("/rooms/{room}/review/ahead")
async def judge_ahead(
    room: str, rooms: Part[Rooms], coach: Part[CoachQueue], token: Token
) -> JudgedAhead:
    """Judges one of your choices in the latest round, in idle time, so that its review is ready.

    Once the round is over it goes on to the other seats. Nothing of the judgement is told.
    """
    state = (await rooms.get(room)).state
    if not (own := state.seats_of(member_of(token))):
        raise Refused("server.not_your_seat", 403)
    left = await coach.judge_ahead(room, state.latest, state.seats, own) if state.latest else 0
    return JudgedAhead(left=left)


@router.post("/rooms/{room}/retry", status=201)
async def retry_position(
    room: str,
    request: RetryRequest,
    rooms: Part[Rooms],
    services: Shared,
    address: Address,
    lang: Lang,
) -> Ticket:
    """A new room at a position of a finished round. The expert stands in for the other people."""
    past = (await rooms.get(room)).state.past(request.match)
    if request.seat >= len(past.seats):
        raise DominoError("server.no_such_seat")
    services.limits.creating.spend(address)
    whole = await services.part(Jobs).aside(past.match, lang, room=room)
    match = rewind(whole, request.round, request.after)
    bots: list[str | None] = [seat.bot or _STAND_IN for seat in past.seats]
    bots[request.seat] = None
    return await rooms.resume(match, bots)
