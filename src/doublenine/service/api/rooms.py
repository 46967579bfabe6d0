"""Making, finding, joining and playing a room over HTTP."""

from typing import Annotated

from fastapi import APIRouter, Path, Response

from doublenine.server.routes.depends import Address, Lang, Services, Token
from doublenine.service.errors import Refused
from doublenine.service.protocol.commands import Command
from doublenine.service.protocol.setup import FoundRoom, Join, NewRoom, Ticket
from doublenine.service.protocol.state import State
from doublenine.service.rooms.decisions import check_holds
from doublenine.service.rooms.events import member_of
from doublenine.service.rooms.registry import KIND

router = APIRouter(prefix="/api")


@router.post("/rooms", status_code=201)
async def create_room(plan: NewRoom, services: Services, address: Address) -> Ticket:
    """Its maker is its host. The match starts as soon as no seat is open."""
    services.limits.creating.spend(address)
    return await services.rooms.create(plan)


@router.get("/codes/{code}")
async def find_room(
    code: Annotated[str, Path(max_length=40)], services: Services, address: Address
) -> FoundRoom:
    # Paid for first, so that many guesses sent at once cannot all pass the meter.
    services.limits.guessing.spend(address)
    log = await services.journal.find_by_code(code, KIND)
    if log is None:
        raise Refused("server.no_such_code", 404)
    services.limits.guessing.refund(address)
    return FoundRoom(room=log.id)


@router.get("/rooms/{room}", response_model=State)
async def room_state(
    room: str, services: Services, token: Token, lang: Lang, seat: int | None = None
) -> Response:
    """With several seats to one token, `seat` says whose hand to show."""
    found, member = await services.rooms.get(room), member_of(token)
    if seat is not None:
        check_holds(found.state, member, seat)
    return Response(found.state_for(member, seat, lang), media_type="application/json")


@router.post("/rooms/{room}/join")
async def join_room(room: str, request: Join, services: Services, token: Token) -> Ticket:
    """Take an open seat. A token that is already in the room gets one more."""
    return await services.rooms.join(room, token, request)


@router.post("/rooms/{room}/commands", response_model=State)
async def send_command(
    room: str, command: Command, services: Services, token: Token, lang: Lang
) -> Response:
    """Answers once the command is stored."""
    found, member = await services.rooms.get(room), member_of(token)
    await found.execute(member, command.root)
    return Response(found.state_for(member, None, lang), media_type="application/json")
