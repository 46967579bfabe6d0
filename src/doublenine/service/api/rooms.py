"""Making, finding, joining and playing a room over HTTP."""

from typing import Annotated

from pydantic import StringConstraints

from doublenine.service.errors import Refused
from doublenine.service.rooms.events import member_of
from doublenine.service.rooms.powers import check_holds
from doublenine.service.rooms.presenter import Reader
from doublenine.service.rooms.protocol.commands import Command
from doublenine.service.rooms.protocol.setup import Claim, FoundRoom, Join, NewRoom, Ticket
from doublenine.service.rooms.protocol.state import Scores, State
from doublenine.service.rooms.registry import KIND, Rooms
from doublenine.service.rooms.rounds import score_row
from doublenine.service.routing import (
    Address,
    Lang,
    Part,
    Reply,
    Router,
    Shared,
    Token,
)

router = Router()


@router.post("/rooms", status=201)
async def create_room(
    plan: NewRoom, rooms: Part[Rooms], services: Shared, address: Address
) -> Ticket:
    """Its maker is its host. The match starts as soon as no seat is open."""
    services.limits.creating.spend(address)
    return await rooms.create(plan)


@router.get("/codes/{code}")
async def find_room(
    code: Annotated[str, StringConstraints(max_length=40)], services: Shared, address: Address
) -> FoundRoom:
    # Paid for first, so that many guesses sent at once cannot all pass the meter.
    services.limits.guessing.spend(address)
    log = await services.journal.find_by_code(code, KIND)
    if log is None:
        raise Refused("server.no_such_code", 404)
    services.limits.guessing.refund(address)
    return FoundRoom(room=log.id)


@router.get("/rooms/{room}", gives=State)
async def room_state(
    room: str,
    rooms: Part[Rooms],
    token: Token,
    lang: Lang,
    seat: int | None = None,
) -> Reply:
    """With several seats to one token, `seat` says whose hand to show."""
    found, member = await rooms.get(room), member_of(token)
    if seat is not None:
        check_holds(found.state, member, seat)
    found.hear_from(member)
    return Reply(found.frame_for(Reader(member, lang, seat)))


@router.get("/rooms/{room}/scores")
async def room_scores(room: str, rooms: Part[Rooms], match: int | None = None) -> Scores:
    """Every finished round of a match, by default the latest."""
    past = (await rooms.get(room)).state.past(match)
    return Scores(rows=[score_row(each) for each in past.rounds])


@router.post("/rooms/{room}/join")
async def join_room(room: str, request: Join, rooms: Part[Rooms], token: Token) -> Ticket:
    """Take an open seat. A token that is already in the room gets one more."""
    return await rooms.join(room, token, request)


@router.post("/rooms/{room}/claim")
async def claim_seat(room: str, request: Claim, rooms: Part[Rooms], token: Token) -> Ticket:
    """Ask for a person's seat. The token holds it once you are admitted."""
    return await rooms.claim(room, token, request)


@router.post("/rooms/{room}/commands", gives=State)
async def send_command(
    room: str, command: Command, rooms: Part[Rooms], token: Token, lang: Lang
) -> Reply:
    """Answers once the command is stored."""
    found, member = await rooms.get(room), member_of(token)
    found.hear_from(member)
    await found.execute(member, command.root)
    return Reply(found.frame_for(Reader(member, lang)))
