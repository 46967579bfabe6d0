"""Finished rounds, to step through or download; and records, uploaded."""

from doublenine.service.jobs import Jobs
from doublenine.service.rooms import files
from doublenine.service.rooms.protocol.setup import Ticket
from doublenine.service.rooms.protocol.state import FinishedRound
from doublenine.service.rooms.registry import Rooms
from doublenine.service.rooms.rounds import finished_round
from doublenine.service.rooms.seating import names_of
from doublenine.service.routing import Address, Lang, Part, Reply, Router, Shared, Upload, download

router = Router()


@router.get("/rooms/{room}/rounds/{number}", gives=FinishedRound)
async def step_through(
    room: str,
    number: int,
    rooms: Part[Rooms],
    jobs: Part[Jobs],
    lang: Lang,
    match: int | None = None,
) -> Reply:
    """Every position of a finished round, with all hands. Rounds and matches count from 0."""
    past = (await rooms.get(room)).state.past(match)
    asked = (past.kept(number), number, len(past.rounds), names_of(past.seats, lang), lang)
    return Reply(await jobs.run(finished_round, *asked, room=room, key=(past.key, number, lang)))


@router.get("/rooms/{room}/record", gives="application/toml")
async def download_record(
    room: str, rooms: Part[Rooms], jobs: Part[Jobs], lang: Lang, match: int | None = None
) -> Reply:
    """The finished rounds of a match, by default the latest."""
    found = await rooms.get(room)
    past = found.state.past(match)
    text = await jobs.run(files.record_of, past, lang, room=room, key=(past.key, lang))
    return download(text, f"doublenine {found.log.code}", "toml", "application/toml")


@router.post("/records", status=201, takes="application/toml")
async def upload_record(
    file: Upload, rooms: Part[Rooms], jobs: Part[Jobs], services: Shared, address: Address
) -> Ticket:
    """A new room with the record's match in it, to step through or to play on."""
    services.limits.uploading.spend(address)
    return await rooms.take_up(await jobs.run(files.uploaded, file, room="upload"))
