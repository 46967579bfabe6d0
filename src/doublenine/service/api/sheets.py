"""The routes of score sheets. Whoever has a sheet's id may read it and write on it."""

import asyncio
from datetime import UTC, datetime

from pydantic import BaseModel

from doublenine.rules.errors import DominoError
from doublenine.service.errors import Refused, problem_of
from doublenine.service.loops import answer_pings, until_one_ends
from doublenine.service.protocol.frames import Ping
from doublenine.service.rooms.seating import chosen_options
from doublenine.service.routing import (
    Address,
    Lang,
    Part,
    Reply,
    Router,
    Shared,
    Socket,
    download,
)
from doublenine.service.sheets.commands import decide
from doublenine.service.sheets.history import history_of
from doublenine.service.sheets.importing import start_of
from doublenine.service.sheets.merging import Crossed
from doublenine.service.sheets.present import question_of, state_of
from doublenine.service.sheets.protocol import (
    NewSheet,
    SheetCommand,
    SheetFrame,
    SheetHistory,
    SheetList,
    SheetNews,
    SheetOutcome,
    SheetRelay,
    SheetSight,
    SheetState,
    SheetVisit,
)
from doublenine.service.sheets.store import SheetStore
from doublenine.service.sheets.sync import SheetAnswer, SheetOffer
from doublenine.sheet import Doubtful, Sheet, Undecided, write_csv

router = Router("/api/sheets")


@router.post("")
async def create_sheet(
    new: NewSheet, sheets: Part[SheetStore], services: Shared, address: Address, lang: Lang
) -> SheetState:
    sheet = Sheet.new(new.players, new.rules.game, **chosen_options(new.rules))
    services.limits.creating.spend(address)
    return state_of(await sheets.create([start_of(sheet)]), None, lang)


@router.post("/history")
async def sheet_history(known: SheetList, sheets: Part[SheetStore], lang: Lang) -> SheetHistory:
    """The matches of these sheets, and who won them. Ids that name no sheet are left out."""
    books = []
    for sheet in dict.fromkeys(known.sheets):
        books.append(await sheets.find(sheet))
        # Scoring years of matches at one go would hold up every table on this server.
        for page in list(books[-1].pages):
            if page.sheet.winners:
                await asyncio.sleep(0)
    return history_of(books, known.same, lang)


@router.get("/{sheet}")
async def read_sheet(
    sheet: str, sheets: Part[SheetStore], lang: Lang, match: int | None = None
) -> SheetState:
    """One of the sheet's matches, counted from 0; by default, the latest."""
    return state_of(await sheets.get(sheet), match, lang)


@router.post("/{sheet}/changes")
async def write_on_sheet(
    sheet: str, visit: SheetVisit, sheets: Part[SheetStore], address: Address, lang: Lang
) -> SheetSight:
    """Store changes, and see the sheet. What cannot be counted comes back as a question."""
    book = await sheets.add(sheet, visit.changes, address)
    try:
        state = state_of(book, visit.match, lang, visit.by, visit.rounds)
    except DominoError as error:
        return SheetSight(state=None, problem=problem_of(error, lang))
    return SheetSight(state=state, problem=None)


@router.post("/{sheet}/sync", gives=SheetAnswer)
async def sync_sheet(
    sheet: str, offer: SheetOffer, sheets: Part[SheetStore], address: Address
) -> Reply:
    """The server's half of bringing two copies level."""
    book = await sheets.add(sheet, offer.changes, address)
    if not book.length and not offer.after:
        raise Refused("sheet.not_found", 404)
    return _brief(book.replica.answer(offer.after))


@router.post("/{sheet}/relay", gives=SheetOffer)
async def relay_sheet(
    sheet: str, relay: SheetRelay, sheets: Part[SheetStore], address: Address
) -> Reply:
    """The device's half: take the server's last answer, and give the next offer for it."""
    changes = relay.answer.changes if relay.answer else []
    return _brief((await sheets.add(sheet, changes, address, relay.answer)).replica.offer())


def _brief(model: BaseModel) -> Reply:
    return Reply(model.model_dump_json(exclude_defaults=True))


@router.post("/{sheet}/commands")
async def change_sheet(
    sheet: str, command: SheetCommand, sheets: Part[SheetStore], lang: Lang
) -> SheetOutcome:
    question = None
    try:
        await sheets.act(sheet, command.root.id, lambda book: decide(book, command.root))
    except (Doubtful, Undecided, Crossed) as error:
        question = question_of(error, lang)
    match = None if command.root.type == "rematch" else command.root.match
    return SheetOutcome(state=state_of(await sheets.get(sheet), match, lang), question=question)


@router.get("/{sheet}/csv", gives="text/csv")
async def export_sheet(
    sheet: str,
    sheets: Part[SheetStore],
    lang: Lang,
    match: int | None = None,
    locale: str | None = None,
) -> Reply:
    """A `locale` such as es-MX chooses the separator that spreadsheets expect there."""
    page = (await sheets.get(sheet)).page(match)
    started = datetime.fromtimestamp(page.start.at if page.start else 0, UTC)
    name = f"{page.sheet.rules.game}-{started:%Y-%m-%d}"
    language = locale if locale and locale.startswith(f"{lang}-") else lang
    return download(write_csv(page.sheet, language), name, "csv", "text/csv")


@router.socket("/{sheet}/socket", takes=Ping, gives=SheetFrame)
async def sheet_socket(
    line: Socket,
    sheet: str,
    sheets: Part[SheetStore],
    match: int | None = None,
    brief: bool = False,
) -> None:
    async def push_changes() -> None:
        with sheets.journal.watch(sheet) as changed:
            while True:
                changed.clear()
                book = await sheets.get(sheet)
                news = SheetNews(cursor=book.replica.cursor)
                await line.send(
                    (news if brief else state_of(book, match, line.lang)).model_dump_json()
                )
                await changed.wait()

    await until_one_ends(push_changes(), answer_pings(line))
