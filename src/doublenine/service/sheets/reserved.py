"""The sheet of a club's table. The organiser sets it up and ends it, and its link writes scores.

Each of these is safe to repeat.
"""

from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from doublenine.service.sheets.book import Book
from doublenine.service.sheets.changes import Action, AmendMatch, Attend, EndMatch, SheetPlayer
from doublenine.service.sheets.importing import start_of
from doublenine.service.sheets.store import SheetStore
from doublenine.sheet import Sheet

_MATCH = "0"


class Standing(NamedTuple):
    """By column. There are no `winners` while a question is open, which is to be `in_doubt`.

    It is `late` if a round was written after the end, or a line written in time came after it.
    """

    begun: bool
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    gone: tuple[int, ...]
    in_doubt: bool
    late: bool


async def reserve(
    sheets: SheetStore,
    sheet_id: str,
    blank: Sheet,
    players: Sequence[SheetPlayer],
    heading: str,
    club: str,
) -> None:
    def begin(book: Book) -> list[Action]:
        belongs = AmendMatch(type="amend", match=_MATCH, club=club)
        if not book.length:
            return [start_of(blank, players, heading=heading, fixed=True), belongs]
        return [] if book.page(_MATCH).lineup.club == club else [belongs]

    await sheets.act(sheet_id, begin)


async def rename(sheets: SheetStore, sheet_id: str, players: Sequence[SheetPlayer]) -> None:
    """Give the columns with these ids other names and people."""

    def amend(book: Book) -> list[Action]:
        seated = book.page(_MATCH).lineup.players
        ids = {player.id for player in seated}
        changed = [player for player in players if player.id in ids and player not in seated]
        return [AmendMatch(type="amend", match=_MATCH, players=changed)] if changed else []

    await sheets.act(sheet_id, amend)


async def join(sheets: SheetStore, sheet_id: str, player: SheetPlayer) -> None:
    """Seat a latecomer, on the worst total. Raises a `DominoError` if the game has no place."""

    def arrive(book: Book) -> list[Action]:
        page = book.page(_MATCH)
        if player.id in page.lineup.ids:
            return []
        page.sheet.arrive(player.name)
        said = {"player": player.id, "newcomer": player, "start": page.sheet.worst_total}
        return [
            Attend.model_validate({"type": "attend", "match": _MATCH, "status": "plays"} | said)
        ]

    await sheets.act(sheet_id, arrive)


async def call_time(sheets: SheetStore, sheet_id: str, at: float) -> None:
    """All that was written before `at` counts, and the round then in play may be finished."""
    end = EndMatch(type="end", match=_MATCH, finish_round=True, at=at)
    await sheets.act(sheet_id, lambda book: [] if book.page(_MATCH).endings else [end])


async def standing(sheets: SheetStore, sheet_id: str) -> Standing | None:
    """None, if the sheet has not been made."""
    if not (book := (await sheets.find(sheet_id)).book).pages:
        return None
    page = book.page(_MATCH)
    sheet, late = page.sheet, False
    for item in page.endings:
        time = (getattr(item.action, "at", None) or item.clock / 1000) * 1000
        since = dropwhile(item.lines[0].change.__ne__, book.replica.listed)
        late |= len(sheet.entries) > len(sheet.rounds) or any(
            c.clock < time for c in list(since)[1:]
        )
    return Standing(
        bool(page.rounds), sheet.totals, page.winners, sheet.gone, page.is_questioned, late
    )
