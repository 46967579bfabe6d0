"""The matches of many sheets, and what they add up to for each person and pair."""

from collections.abc import Mapping, Sequence

from doublenine.service.sheets.book import Book
from doublenine.service.sheets.changes import SheetPerson
from doublenine.service.sheets.page import Page
from doublenine.service.sheets.protocol import (
    SheetCareer,
    SheetHistory,
    SheetMatch,
    SheetRecord,
    SheetStanding,
)
from doublenine.sheet.history import Career, History, Party, Record, is_shut_out
from doublenine.sheet.people import Person


def history_of(books: Sequence[Book], same: Mapping[str, SheetPerson], lang: str) -> SheetHistory:
    found = [(book, at, page) for book in books for at, page in enumerate(book.pages)]
    found.sort(key=lambda each: (-(each[2].start.at if each[2].start else 0), -each[1]))
    merged = {old: Person(p.id or Person.named(p.name).id, p.name) for old, p in same.items()}
    # A person is shown as they were last written, unless a merge chose their name.
    known = {person.id: person for person in merged.values()}
    history, matches = History(), []
    people: dict[str, Person] = {}
    for book, at, page in found:
        columns = [
            tuple(known.setdefault((p := merged.get(each.id, each)).id, p) for each in column)
            for column in page.lineup.people
        ]
        if page.winners:
            history.add(page.sheet, columns)
        matches.append(_match(book, at, page, columns, lang))
        whole = 2 if page.sheet.by_teams else 1
        people |= {p.id: p for column in columns if len(column) == whole for p in column}
    return SheetHistory(
        matches=matches,
        players=[_career(career) for career in history.players],
        pairs=[_career(career) for career in history.pairs],
        player_records=[_standing(career) for career in history.players],
        pair_records=[_standing(career) for career in history.pairs],
        people=[SheetPerson(id=person.id, name=person.name) for person in people.values()],
    )


def _career(career: Career) -> SheetCareer:
    return SheetCareer(names=list(career.names), **vars(career))


def _standing(career: Career) -> SheetStanding:
    against = {key: _record(record) for key, record in career.against.items()}
    names = list(career.names)
    return SheetStanding(key=career.key, names=names, record=_record(career), against=against)


def _record(record: Record) -> SheetRecord:
    return SheetRecord(**vars(record))


def _match(book: Book, at: int, page: Page, columns: list[Party], lang: str) -> SheetMatch:
    sheet = page.sheet
    assert page.start
    names = [
        player.name
        if player.people is None and people == written
        else " & ".join(person.name for person in people) or player.name
        for player, people, written in zip(
            page.lineup.players, columns, page.lineup.people, strict=True
        )
    ]
    return SheetMatch(
        sheet=book.id,
        match=at,
        match_id=page.key,
        latest=page is book.latest,
        started=page.start.at,
        title=sheet.rules.policies.title.render(lang),
        sides=[" & ".join(names[column] for column in side) for side in sheet.sides],
        totals=[sheet.totals[side[0]] for side in sheet.sides],
        winners=[index for index, side in enumerate(sheet.sides) if side[0] in page.winners],
        shut_out=bool(page.winners) and is_shut_out(sheet),
    )
