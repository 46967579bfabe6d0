"""The routes of score sheets. A sheet's id may write on it, and a follower's id only read it."""

from datetime import UTC, datetime

from doublenine.rules.errors import DominoError
from doublenine.service.errors import Refused, problem_of
from doublenine.service.jobs import Jobs
from doublenine.service.limits import UPLOAD_BYTES
from doublenine.service.loops import pace, paced, send_news
from doublenine.service.protocol.frames import Ping
from doublenine.service.rooms.seating import chosen_options
from doublenine.service.routing import Address, Lang, Part, Reply, Router, Shared, Socket, download
from doublenine.service.sheets.book import Book
from doublenine.service.sheets.changes import SERVER, MoveLines, SheetChange
from doublenine.service.sheets.history import (
    SheetHistory,
    SheetList,
    SheetPreview,
    history_of,
    listing,
)
from doublenine.service.sheets.importing import start_of
from doublenine.service.sheets.present import state_of
from doublenine.service.sheets.state import (
    NewSheet,
    SheetFrame,
    SheetLink,
    SheetSight,
    SheetState,
    SheetTrial,
    SheetVisit,
)
from doublenine.service.sheets.store import SheetStore
from doublenine.service.sheets.sync import SheetAnswer, SheetNews, SheetOffer
from doublenine.sheet import Sheet, write_csv

router = Router("/api/sheets")


@router.post("")
async def create_sheet(
    new: NewSheet, sheets: Part[SheetStore], services: Shared, address: Address, lang: Lang
) -> SheetState:
    sheet = Sheet.new(new.players, new.rules.game, **chosen_options(new.rules))
    services.limits.creating.spend(address)
    return state_of(await sheets.create([start_of(sheet)]), None, lang)


@router.post("/history", limit=UPLOAD_BYTES)
async def sheet_history(known: SheetList, sheets: Part[SheetStore], lang: Lang) -> SheetHistory:
    """The matches of these sheets, and who won them. Ids that name no sheet are left out."""
    return await history_of(sheets, known, lang)


@router.get("/{sheet}")
async def read_sheet(
    sheet: str,
    sheets: Part[SheetStore],
    lang: Lang,
    match: int | None = None,
    before: int | None = None,
) -> SheetState:
    """One of the sheet's matches, counted from 0; by default, the latest.

    It lists 500 rounds at most. For those before them, give its `earlier` as `before`.
    """
    return state_of(await sheets.get(sheet), match, lang, before=before and max(before, 0))


@router.post("/{sheet}/changes")
async def write_on_sheet(
    sheet: str, visit: SheetVisit, sheets: Part[SheetStore], address: Address, lang: Lang
) -> SheetSight:
    """Store changes, and see the sheet. What cannot be counted comes back as a question."""
    opened = await sheets.add(sheet, visit.changes, address, strict=True)
    try:
        state = state_of(opened, visit.match, lang, visit.by, visit.rounds, visit.before)
    except DominoError as error:
        return SheetSight(state=None, problem=problem_of(error, lang))
    return SheetSight(state=state, problem=None)


@router.post("/{sheet}/sync", gives=SheetAnswer)
async def sync_sheet(
    sheet: str, offer: SheetOffer, sheets: Part[SheetStore], address: Address
) -> Reply:
    """Store a copy's changes, and give those that it lacks."""
    _, book, may_write = await sheets.add(sheet, offer.changes, address, strict=False)
    if not book.length and not offer.after:
        raise Refused("sheet.not_found", 404)
    return Reply(book.replica.answer(offer.after, may_write).model_dump_json(exclude_defaults=True))


@router.post("/{sheet}/preview", limit=UPLOAD_BYTES)
async def preview_answer(
    sheet: str, trial: SheetTrial, sheets: Part[SheetStore], lang: Lang
) -> SheetPreview:
    """How the matches would stand after this answer to a question. Nothing is stored."""
    opened = await sheets.get(sheet)
    asked = opened.book.lines.related([*trial.keep, *trial.drop])
    since, copy = min([opened.book.page(trial.match).clock, *(c.clock for c in asked)]), Book(sheet)
    answer = MoveLines.model_construct(type="move", **dict(trial))
    copy.add(SheetChange(id="trial", by=SERVER, clock=opened.book.clock + 1, action=answer))
    async for change in paced([c for c in opened.book.replica.listed if c.clock >= since]):
        copy.add(change)
    await pace(copy.work())
    supposed = opened._replace(book=copy)
    return SheetPreview(matches=[listing(supposed, page, lang, {}) for page in copy.pages[:10]])


@router.post("/{sheet}/follow")
async def follow_sheet(sheet: str, sheets: Part[SheetStore], address: Address) -> SheetLink:
    return SheetLink(id=await sheets.link_to_follow(sheet, address))


@router.get("/{sheet}/csv", gives="text/csv")
async def export_sheet(
    sheet: str,
    sheets: Part[SheetStore],
    jobs: Part[Jobs],
    lang: Lang,
    match: int | None = None,
    locale: str | None = None,
) -> Reply:
    """A `locale` such as es-MX chooses the separator that spreadsheets expect there."""
    page = (await sheets.get(sheet)).book.page(match)
    name = f"{page.sheet.rules.game}-{datetime.fromtimestamp(page.start.at, UTC):%Y-%m-%d}"
    language = locale if locale and locale.startswith(f"{lang}-") else lang
    text = await jobs.aside(write_csv, page.sheet, language, room=sheet)
    return download(text, name, "csv", "text/csv")


@router.socket("/{sheet}/socket", takes=Ping, gives=SheetFrame)
async def sheet_socket(
    line: Socket,
    sheet: str,
    sheets: Part[SheetStore],
    match: int | None = None,
    brief: bool = False,
) -> None:
    async def news() -> SheetNews | SheetState:
        opened = await sheets.get(sheet)
        if brief:
            return SheetNews(cursor=opened.book.replica.cursor)
        return state_of(opened, match, line.lang)

    await send_news(line, sheets.journal, (await sheets.get(sheet)).book.id, news)
