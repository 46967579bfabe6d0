"""Finished rounds, to step through or download; and records, uploaded."""

from doublenine import records
from doublenine.service.protocol.setup import Ticket
from doublenine.service.protocol.state import FinishedRound
from doublenine.service.rooms.registry import Rooms
from doublenine.service.rooms.rounds import finished_round
from doublenine.service.routing import Address, Lang, Part, Reply, Router, Shared, Upload, download

router = Router()


@router.get("/rooms/{room}/rounds/{number}")
async def step_through(
    room: str,
    number: int,
    rooms: Part[Rooms],
    services: Shared,
    lang: Lang,
    match: int | None = None,
) -> FinishedRound:
    """Every position of a finished round, with all hands. Rounds and matches count from 0."""
    past = (await rooms.get(room)).state.past(match)
    return await services.pool.aside(finished_round, past, number, lang)


@router.get("/rooms/{room}/record", gives="application/toml")
async def download_record(
    room: str, rooms: Part[Rooms], services: Shared, lang: Lang, match: int | None = None
) -> Reply:
    """The finished rounds of a match, by default the latest."""
    found = await rooms.get(room)
    past = found.state.past(match)
    bots = [None if seat.member else seat.bot for seat in past.seats]
    text = await services.pool.aside(
        lambda: records.dumps(past.match(lang), bots, finished_only=True)
    )
    return download(text, f"doublenine {found.log.code}", "toml", "application/toml")


@router.post("/records", status=201, takes="application/toml")
async def upload_record(
    file: Upload, rooms: Part[Rooms], services: Shared, address: Address
) -> Ticket:
    """A new room with the record's match in it, to step through or to play on."""
    services.limits.uploading.spend(address)
    record = await services.pool.aside(records.loads, file)
    return await rooms.resume(record.resumed(), record.bots)
