"""Commands, for programs that are always online: each is checked, and then becomes changes."""

from dataclasses import replace
from typing import Any

from doublenine.service.sheets.book import Book
from doublenine.service.sheets.changes import (
    Action,
    AmendMatch,
    Award,
    Move,
    SheetPerson,
    SheetPlayer,
    Write,
    order_of,
)
from doublenine.service.sheets.entries import entry_in, written_of
from doublenine.service.sheets.importing import start_of
from doublenine.service.sheets.merging import Crossed, merged
from doublenine.service.sheets.page import Page
from doublenine.service.sheets.protocol import (
    AmendSheet,
    AnySheetCommand,
    DeleteRound,
    NextMatch,
    ScoreInPlay,
    WriteRound,
)
from doublenine.service.sheets.rounds import Settled
from doublenine.sheet import Entry, SheetError
from doublenine.sheet.doubts import check_form

MOST_MATCHES = 500
MOST_ROUNDS = 300
MOST_SCORES = 200
_LAST_KEY = 1_000_000


def key_of(page: Page, round_id: str) -> int:
    """A round's name in commands. Those that were put in between others count from the far end."""
    number, is_plain, _ = order_of(round_id)
    return number if is_plain else _LAST_KEY - page.inserted.index(round_id)


def decide(book: Book, command: AnySheetCommand) -> list[Action]:
    page = book.page(command.match)
    match command:
        case NextMatch():
            return _rematch(book, page)
        case AmendSheet():
            return [_amend(page, command)]
    round_ = _round(page, command)
    where: dict[str, Any] = {"match": page.key, "round": round_.key}
    if isinstance(command, DeleteRound):
        if command.type == "restore":
            put = book.dropped_with(page, round_.key)
            return [Move(type="move", put=put, deleted=False, **where)] if round_.deleted else []
        drop = [mark.id for mark in round_.marks[:600]]
        return [] if round_.deleted else [Move(type="move", drop=drop, deleted=True, **where)]
    if round_.deleted:
        raise Crossed("sheet.deleted")
    if isinstance(command, WriteRound):
        return _write(page, round_, command, where)
    return _score(page, round_, command, where)


def _round(page: Page, command: WriteRound | ScoreInPlay | DeleteRound) -> Settled:
    key = command.round
    if _LAST_KEY - key < len(page.inserted):
        return page.round(page.inserted[_LAST_KEY - key])
    if key >= page.next_number + (not isinstance(command, DeleteRound)):
        raise SheetError("deal.no_such_round", number=key + 1)
    if key >= max(MOST_ROUNDS, page.next_number):
        raise SheetError("sheet.too_many_rounds", limit=MOST_ROUNDS)
    return page.round(str(key))


def _rematch(book: Book, before: Page) -> list[Action]:
    number = order_of(before.key)[0] + 1
    if number >= MOST_MATCHES:
        raise SheetError("sheet.too_many_matches", limit=MOST_MATCHES)
    if number <= order_of(book.latest.key)[0] or (before.start and before.start.fixed):
        return []
    # A column that was renamed after its match ended stands for its new name from now on.
    players = [
        player
        if all(person.name in player.name for person in player.people or ())
        else SheetPlayer(id=player.id, name=player.name)
        for player in before.lineup.players
    ]
    closes = {"match": before.key, "seen": before.latest_clocks}
    return [start_of(before.lineup.usual, players, match=str(number), closes=closes)]


def _amend(page: Page, command: AmendSheet) -> Action:
    lineup = page.lineup
    blank = replace(lineup.usual, players=tuple(command.players))
    if len(blank.players) != len(lineup.players):
        raise SheetError("match.players", players=len(lineup.players), count=len(blank.players))
    if command.target is not None:
        blank.to_target(command.target)
    # A finished match keeps who played it.
    played = [[SheetPerson(id=p.id, name=p.name) for p in people] for people in lineup.people]
    players = [
        SheetPlayer(id=old.id, name=name, people=people if page.winners else None)
        for old, name, people in zip(lineup.players, command.players, played, strict=True)
        if name != old.name
    ]
    return AmendMatch(type="amend", match=page.key, players=players, target=command.target)


def _write(page: Page, round_: Settled, command: WriteRound, where: dict[str, Any]) -> list[Action]:
    sheet, theirs = page.lineup.blank, round_.entry
    mine, was = (entry_in(form, sheet.rules.out_bonus) for form in (command.entry, command.was))
    check_form(sheet.rules, sheet.players, mine)
    check_form(sheet.rules, sheet.players, was)
    if round_.is_questioned:
        raise Crossed("sheet.crossed")
    entry = merged(was, mine, theirs)
    if entry == theirs:
        return []
    if theirs.is_complete and not entry.is_complete:
        raise SheetError("sheet.unfinished")
    entry = replace(entry, exact=entry.exact and entry.number is not None)
    sheet.check(replace(entry, in_play=(), sure=command.sure), round_.number)
    written, replaces = written_of(entry, page.lineup.ids), [head.id for head in round_.heads[:100]]
    return [Write(type="write", entry=written, replaces=replaces, sure=True, reopens=True, **where)]


def _score(
    page: Page, round_: Settled, command: ScoreInPlay, where: dict[str, Any]
) -> list[Action]:
    column, points, ids = command.column, command.points, page.lineup.ids
    if command.type == "score":
        alone = Entry(in_play=((column, points),), sure=command.sure)
        page.lineup.blank.check(alone, round_.number)
        if len(round_.awards) >= MOST_SCORES:
            raise SheetError("sheet.too_many_scores", limit=MOST_SCORES)
        mark: dict[str, Any] = where | {"sure": True, "reopens": True}
        return [Award(type="score", player=ids[column], points=points, **mark)]
    for change in reversed(round_.awards):
        award = change.action
        assert isinstance(award, Award)
        if (award.type, ids.index(award.player), award.points) == ("score", column, points):
            return [Move(type="move", drop=[change.id], **where)]
    return []
