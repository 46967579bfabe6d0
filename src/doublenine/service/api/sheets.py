"""The routes of score sheets. Whoever has a sheet's id may read it and write on it."""

import asyncio
from datetime import UTC, datetime

from doublenine.service.errors import Refused
from doublenine.service.loops import until_one_ends
from doublenine.service.protocol.commands import Ack, Ping
from doublenine.service.rooms.seating import chosen_options
from doublenine.service.routing import (
    Address,
    Lang,
    Line,
    Part,
    Reply,
    Router,
    Shared,
    Socket,
    download,
)
from doublenine.service.sheets.merging import Crossed
from doublenine.service.sheets.present import history_of, question_of, state_of
from doublenine.service.sheets.protocol import (
    NewSheet,
    SheetCommand,
    SheetFrame,
    SheetHistory,
    SheetList,
    SheetOutcome,
    SheetState,
)
from doublenine.service.sheets.shelf import Shelf
from doublenine.sheet import Doubtful, Sheet, Undecided, write_csv

router = Router("/api/sheets")


@router.post("")
async def create_sheet(
    new: NewSheet, sheets: Part[Shelf], services: Shared, address: Address, lang: Lang
) -> SheetState:
    sheet = Sheet.new(new.players, new.rules.game, **chosen_options(new.rules))
    services.limits.creating.spend(address)
    return state_of(await sheets.create(sheet), None, lang)


@router.post("/history")
async def sheet_history(known: SheetList, sheets: Part[Shelf], lang: Lang) -> SheetHistory:
    """The matches of these sheets, and who won them. Ids that name no sheet are left out."""
    books = []
    for sheet in dict.fromkeys(known.sheets):
        try:
            books.append(await sheets.get(sheet))
        except Refused as refusal:
            if refusal.status != 404:
                raise
            continue
        # Scoring years of matches at one go would hold up every table on this server.
        for page in books[-1].pages:
            if page.sheet.winners:
                await asyncio.sleep(0)
    return history_of(books, lang)


@router.get("/{sheet}")
async def read_sheet(
    sheet: str, sheets: Part[Shelf], lang: Lang, match: int | None = None
) -> SheetState:
    """One of the sheet's matches, counted from 0; by default, the latest."""
    return state_of(await sheets.get(sheet), match, lang)


@router.post("/{sheet}/commands")
async def change_sheet(
    sheet: str, command: SheetCommand, sheets: Part[Shelf], lang: Lang
) -> SheetOutcome:
    question = None
    try:
        await sheets.obey(sheet, command.root)
    except (Doubtful, Undecided, Crossed) as error:
        question = question_of(error, lang)
    match = None if command.root.type == "rematch" else command.root.match
    return SheetOutcome(state=state_of(await sheets.get(sheet), match, lang), question=question)


@router.get("/{sheet}/csv", gives="text/csv")
async def export_sheet(
    sheet: str, sheets: Part[Shelf], lang: Lang, match: int | None = None
) -> Reply:
    book = await sheets.get(sheet)
    page = book.pages[-1] if match is None else book.page(match)
    name = f"{page.sheet.rules.game}-{datetime.fromtimestamp(page.started, UTC):%Y-%m-%d}"
    return download(write_csv(page.sheet, lang), name, "csv", "text/csv")


@router.socket("/{sheet}/socket", takes=Ping, gives=SheetFrame)
async def sheet_socket(
    line: Socket, sheet: str, sheets: Part[Shelf], match: int | None = None
) -> None:
    await until_one_ends(_push_changes(line, sheets, sheet, match), _answer_pings(line))


async def _push_changes(line: Line, sheets: Shelf, sheet: str, match: int | None) -> None:
    with sheets.journal.watch(sheet) as changed:
        while True:
            changed.clear()
            await line.send(state_of(await sheets.get(sheet), match, line.lang).model_dump_json())
            await changed.wait()


async def _answer_pings(line: Line) -> None:
    while True:
        await line.receive()
        await line.send(Ack(id=None).model_dump_json())
