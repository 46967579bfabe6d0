"""What a command adds to a sheet's log, if anything."""

from dataclasses import replace

from doublenine.service.sheets.book import Book, Event, Page, entry_of, match_event, round_event
from doublenine.service.sheets.merging import Crossed, merged
from doublenine.service.sheets.protocol import (
    AmendSheet,
    AnySheetCommand,
    DeleteRound,
    NextMatch,
    ScoreInPlay,
    WriteRound,
)
from doublenine.sheet import Entry, SheetError
from doublenine.sheet.doubts import check_form

MOST_MATCHES = 500
MOST_ROUNDS = 300
MOST_SCORES = 200


def decide(book: Book, command: AnySheetCommand) -> Event | None:
    if command.id in book.obeyed:
        return None
    page = book.page(command.match)
    match command:
        case NextMatch():
            return _rematch(book, command.match + 1, page)
        case AmendSheet():
            blank = replace(page.blank, players=tuple(command.players))
            if len(blank.players) != len(page.blank.players):
                players = len(page.blank.players)
                raise SheetError("match.players", players=players, count=len(blank.players))
            target = command.target
            return match_event(command.match, blank if target is None else blank.to_target(target))
    key = command.round
    if key >= len(page.written) + (not isinstance(command, DeleteRound)):
        raise SheetError("deal.no_such_round", number=key + 1)
    if key >= MOST_ROUNDS:
        raise SheetError("sheet.too_many_rounds", limit=MOST_ROUNDS)
    if isinstance(command, DeleteRound):
        return round_event(command.match, key, page.entry(key), deleted=command.type == "delete")
    if key in page.deleted:
        raise Crossed("sheet.deleted")
    entry = _write(page, command) if isinstance(command, WriteRound) else _score(page, command)
    return None if entry == page.entry(key) else round_event(command.match, key, entry)


def _rematch(book: Book, match: int, before: Page) -> Event | None:
    if match >= MOST_MATCHES:
        raise SheetError("sheet.too_many_matches", limit=MOST_MATCHES)
    return match_event(match, before.blank) if match == len(book.pages) else None


def _write(page: Page, command: WriteRound) -> Entry:
    sheet, theirs, mine = page.blank, page.entry(command.round), entry_of(command.entry)
    check_form(sheet.rules, sheet.players, mine)
    was = entry_of(command.was)
    check_form(sheet.rules, sheet.players, was)
    entry = merged(was, mine, theirs)
    if entry != theirs:
        if theirs.is_complete and not entry.is_complete:
            raise SheetError("sheet.unfinished")
        sheet.check(replace(entry, in_play=(), sure=command.sure), page.number(command.round))
    return entry


def _score(page: Page, command: ScoreInPlay) -> Entry:
    entry, scored = page.entry(command.round), (command.column, command.points)
    in_play = list(entry.in_play)
    if command.type == "score":
        page.blank.check(Entry(in_play=(scored,), sure=command.sure), page.number(command.round))
        if len(in_play) >= MOST_SCORES:
            raise SheetError("sheet.too_many_scores", limit=MOST_SCORES)
        in_play.append(scored)
    elif scored in in_play:
        del in_play[-1 - in_play[::-1].index(scored)]
    return replace(entry, in_play=tuple(in_play))
