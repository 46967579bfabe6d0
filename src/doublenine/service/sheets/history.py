"""The matches of many sheets, and what they add up to for each person and pair."""

from collections.abc import Hashable, Mapping
from typing import Annotated

from pydantic import Field

from doublenine.service.loops import paced
from doublenine.service.protocol.base import Received, Sent
from doublenine.service.sheets.changes import Id, SheetPerson
from doublenine.service.sheets.page import Page
from doublenine.service.sheets.store import Opened, SheetStore
from doublenine.sheet.history import Career, History, Party, Record, is_shut_out
from doublenine.sheet.people import Person, folded

MOST_SHEETS = 10_000


class SheetList(Received):
    sheets: list[Annotated[str, Field(max_length=40)]] = Field(max_length=MOST_SHEETS)
    same: dict[Id, SheetPerson] = Field(default={}, max_length=400)
    """People who were merged: who each id really is."""


class SheetMatch(Sent):
    sheet: str
    match_id: str
    latest: bool
    """It is its sheet's last match."""
    started: float
    title: str
    sides: list[str]
    totals: list[int]
    """By side, as are the winners."""
    winners: list[int]
    shut_out: bool


class SheetPreview(Sent):
    matches: list[SheetMatch]


class SheetResults(Sent):
    """The matches of one game."""

    title: str
    places: list[int]
    """How often each was taken, from the first."""
    average_score: float


class SheetCareer(Sent):
    key: str
    """For one person, their id."""
    names: list[str]
    played: int
    wins: int
    average_place: float
    shut_outs: int
    times_shut_out: int
    games: list[SheetResults]
    against: dict[str, Record]
    """By the other's `key`."""


class SheetHistory(Sent):
    matches: list[SheetMatch]
    """Newest first."""
    players: list[SheetCareer]
    pairs: list[SheetCareer]
    people: list[SheetPerson]
    """Everyone who has been on these sheets, the most recent first."""


async def history_of(sheets: SheetStore, known: SheetList, lang: str) -> SheetHistory:
    found: list[tuple[Opened, Page]] = []
    async for link in paced(dict.fromkeys(known.sheets)):
        opened = await sheets.find(link)
        found += [(opened, page) for page in reversed(opened.book.pages)]
    # Where a match is there twice, its original is the one to keep.
    found.sort(key=lambda each: (_is_copied(each[1]), not each[0].may_write, -each[1].start.at))
    originals: dict[Hashable, list[tuple[str, float]]] = {}
    kept = []
    async for opened, page in paced(found):
        opened.book.catch_up()
        alike = originals.setdefault(_fingerprint(page), [])
        others = [at for link, at in alike if link != opened.id]
        if not (page.start.at in others or (others and _is_copied(page))):
            kept.append((opened, page))
            alike.append((opened.id, page.start.at))
    kept.sort(key=lambda each: -each[1].start.at)

    merged = {old: Person(p.id or Person.named(p.name).id, p.name) for old, p in known.same.items()}
    # A person is shown as they were last written, unless a merge chose their name.
    names = {person.id: person for person in merged.values()}
    history, matches, people = History(), [], dict[str, Person]()
    async for opened, page in paced(kept):
        opened.book.catch_up()
        columns = [
            tuple(names.setdefault((p := merged.get(each.id, each)).id, p) for each in column)
            for column in page.lineup.people
        ]
        unnamed = (c for c, player in enumerate(page.lineup.players) if player.people is None)
        teams = [c for c in unnamed if page.sheet.by_teams and len(columns[c]) == 1]
        if page.winners:
            history.add(page.sheet, columns, teams)
        matches.append(listing(opened, page, lang, dict(enumerate(columns))))
        people |= {p.id: p for c, column in enumerate(columns) if c not in teams for p in column}
    return SheetHistory(
        matches=matches,
        players=[_career(career, lang) for career in history.players],
        pairs=[_career(career, lang) for career in history.pairs],
        people=[SheetPerson(id=person.id, name=person.name) for person in people.values()],
    )


def listing(opened: Opened, page: Page, lang: str, really: Mapping[int, Party]) -> SheetMatch:
    """A match in one line. `really` has who a column's people are, now that some are merged."""
    sheet, names = page.sheet, []
    for column, (player, people) in enumerate(
        zip(page.lineup.players, page.lineup.people, strict=True)
    ):
        party = really.get(column, people)
        is_as_written = player.people is None and party == people
        names.append(
            player.name if is_as_written else " & ".join(p.name for p in party) or player.name
        )
    return SheetMatch(
        sheet=opened.id,
        match_id=page.key,
        latest=page is opened.book.latest,
        started=page.start.at,
        title=sheet.rules.policies.title.render(lang),
        sides=[" & ".join(names[column] for column in side) for side in sheet.sides],
        totals=[sheet.totals[side[0]] for side in sheet.sides],
        winners=[index for index, side in enumerate(sheet.sides) if side[0] in page.winners],
        shut_out=bool(page.winners) and is_shut_out(sheet),
    )


def _is_copied(page: Page) -> bool:
    """Whether all of it was written at one go, as when it is read from a file."""
    clocks = [item.clock for round_ in page.rounds for item in round_.items]
    return bool(clocks) and max(clocks) - page.clock <= len(clocks) + 1


def _fingerprint(page: Page) -> Hashable:
    sheet = page.sheet
    return (
        sheet.rules.game,
        tuple(map(folded, sheet.players)),
        tuple(r.points for r in sheet.rounds),
    )


def _career(career: Career, lang: str) -> SheetCareer:
    games = [
        SheetResults(
            title=game.title.render(lang),
            places=[game.places[place] for place in range(1, max(game.places) + 1)],
            average_score=game.average_score,
        )
        for game in career.games.values()
    ]
    return SheetCareer(
        key=career.key,
        names=list(career.names),
        played=career.played,
        wins=career.wins,
        average_place=career.average_place,
        shut_outs=career.shut_outs,
        times_shut_out=career.times_shut_out,
        games=games,
        against=career.against,
    )
