"""A club as CSV: every table's result, the nights' and the seasons' standings, and the roster."""

import csv
import io
from collections.abc import AsyncIterator, Iterator, Sequence
from functools import cache
from typing import Literal

from doublenine.clubs.draw import Side
from doublenine.clubs.ratings import Rating
from doublenine.clubs.standings import Standing
from doublenine.messages import Message
from doublenine.service.clubs.club import Club
from doublenine.service.clubs.history import ratings_of, season_of
from doublenine.service.clubs.night import Night, Round, Table
from doublenine.service.loops import paced
from doublenine.sheet.files.escaping import as_text
from doublenine.sheet.files.export import language_and_separator

Export = Literal["results", "nights", "seasons", "pairs", "players"]
Row = Sequence[object]

_STANDING = (
    "place player partner played wins ties losses points_for points_against difference tie_break"
    " byes beaten average_score"
)
_HEADINGS = {
    "results": "season night date round table player partner opponent opponents_partner"
    " total opponents_total winner note place",
    "nights": f"season night date {_STANDING}",
    "seasons": f"season {_STANDING.replace(' partner', '')}",
    "pairs": f"season {_STANDING}",
    "players": "name rating deviation games note partner",
}


async def csv_of(club: Club, what: Export, locale: str) -> bytes:
    """UTF-8, with a BOM for Excel."""
    language, separator = language_and_separator(locale)
    escaped = cache(as_text)

    def cell(value: object) -> object:
        if isinstance(value, Message):
            return value.render(language)
        if isinstance(value, float):
            figure = f"{round(value, 2) + 0:.2f}".rstrip("0").removesuffix(".")
            return figure.replace(".", "," if separator == ";" else ".")
        return escaped(value) if isinstance(value, str) else value

    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(cell(_word(name)) for name in _HEADINGS[what].split())
    async for row in _rows(club, what):
        writer.writerow(map(cell, row))
    return text.getvalue().encode("utf-8-sig")


async def _rows(club: Club, what: Export) -> AsyncIterator[Row]:
    if what in ("seasons", "pairs"):
        async for name in paced(club.seasons):
            season = await season_of(club, name)
            async for each in paced(season.pairs if what == "pairs" else season.players):
                yield [_season(name), each.place, *club.names(each.side), *_figures(each)]
    elif what == "players":
        async for row in paced(_players(club, await ratings_of(club))):
            yield row
    else:
        of_a_night = _results if what == "results" else _standings
        async for row in paced(r for night in [*club.nights] for r in of_a_night(club, night)):
            yield row


def _word(name: str) -> Message:
    return Message(f"clubs.csv.{name}")


def _season(name: str) -> str | int:
    return int(name) if name.isascii() and name.isdecimal() else name


def _when(night: Night) -> Row:
    return [_season(night.opened.season), night.opened.night + 1, night.opened.date]


def _two(club: Club, side: Side) -> Row:
    return [*club.names(side), ""][:2]


def _results(club: Club, night: Night) -> Iterator[Row]:
    for round_ in [*night.rounds]:
        yield from ([*_when(night), round_.number + 1, *row] for row in _round(club, round_))


def _round(club: Club, round_: Round) -> Iterator[Row]:
    for table in round_.tables:
        rows = _each_seat if round_.night.has_full_tables else _both_sides
        yield from ([table.number + 1, *row] for row in rows(club, table))
    for side in round_.draw.out:
        yield ["", *_two(club, side), *[""] * 5, _word("bye" if round_.byes else "out"), ""]


def _winner(club: Club, table: Table) -> str:
    return " & ".join(club.names(table.winner or ()))


def _both_sides(club: Club, table: Table) -> Iterator[Row]:
    people = [name for side in table.sides for name in _two(club, side)]
    result = table.result
    totals = result.totals if result and (any(result.totals) or not result.walkover) else ("", "")
    if result and result.walkover:
        note = "walkover" if table.winner else "absent"
    else:
        note = "tie" if result and not table.winner else ""
    yield [*people, *totals, _winner(club, table), note and _word(note), ""]


def _each_seat(club: Club, table: Table) -> Iterator[Row]:
    result, game = table.result, table.game
    for seat, side in enumerate(table.sides):
        total, place = result.totals[seat] if result else "", game[seat].place if game else ""
        note = _word("absent") if result and seat in result.missing else ""
        yield [*_two(club, side), "", "", total, "", _winner(club, table), note, place]


def _figures(row: Standing) -> Row:
    record, games = row.record, row.record.games or 1
    counts = record.played, record.wins, record.ties, record.losses
    points = record.points_for, record.points_against, record.difference
    averages = 100 * record.beaten / games, record.difference / games
    return [*counts, *points, row.figures[-1], record.byes, *averages]


def _standings(club: Club, night: Night) -> Iterator[Row]:
    for row in night.standings:
        yield [*_when(night), row.place, *_two(club, row.side), *_figures(row)]


def _players(club: Club, rated: dict[str, Rating]) -> Iterator[Row]:
    for player in [*club.players.values()]:
        rating = rated.get(player.player, Rating())
        note = "retired" if player.retired else "provisional" if rating.is_provisional else ""
        figures = round(rating.value), round(rating.deviation), rating.games
        partner = club.names(p for p in club.pair_of.get(player.player, ()) if p != player.player)
        yield [player.name, *figures, note and _word(note), "".join(partner)]
