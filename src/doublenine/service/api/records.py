"""Finished rounds, to step through or download; and records, uploaded."""

import asyncio

from fastapi import APIRouter, Request, Response

from doublenine import records
from doublenine.server.routes.depends import Address, Lang, Services
from doublenine.server.routes.files import GIVES_A_FILE, TAKES_A_FILE, download
from doublenine.service.protocol.setup import Ticket
from doublenine.service.protocol.state import FinishedRound
from doublenine.service.rooms.rounds import finished_round

router = APIRouter(prefix="/api")


@router.get("/rooms/{room}/rounds/{number}")
async def step_through(
    room: str, number: int, services: Services, lang: Lang, match: int | None = None
) -> FinishedRound:
    """Every position of a finished round, with all hands. Rounds and matches count from 0."""
    past = (await services.rooms.get(room)).state.past(match)
    return await asyncio.to_thread(finished_round, past, number, lang)


@router.get("/rooms/{room}/record", **GIVES_A_FILE)
async def download_record(
    room: str, services: Services, lang: Lang, match: int | None = None
) -> Response:
    """The finished rounds of a match, by default the latest."""
    found = await services.rooms.get(room)
    past = found.state.past(match)
    bots = [None if seat.member else seat.bot for seat in past.seats]
    text = await asyncio.to_thread(
        lambda: records.dumps(past.match(lang), bots, finished_only=True)
    )
    return download(text, f"doublenine {found.log.code}")


@router.post("/records", status_code=201, **TAKES_A_FILE)
async def upload_record(request: Request, services: Services, address: Address) -> Ticket:
    """A new room with the record's match in it, to step through or to play on."""
    services.limits.uploading.spend(address)
    record = await asyncio.to_thread(records.loads, await request.body())
    return await services.rooms.resume(record.resumed(), record.bots)
