"""A club as CSV: every table's result, the nights' and the seasons' standings, and the roster."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple
from typing import Literal

from doublenine.clubs.draw import Side
from doublenine.clubs.ratings import Rating
from doublenine.clubs.standings import Standing
from doublenine.messages import Message
from doublenine.service.clubs.club import Club
from doublenine.service.clubs.night import Night, Table
from doublenine.sheet.files.escaping import as_text
from doublenine.sheet.files.export import language_and_separator

Export = Literal["results", "nights", "seasons", "players"]
Row = Sequence[object]

_STANDING = "place player partner played wins ties losses points_for points_against difference"
_HEADINGS = {
    "results": "season night date round table player partner opponent opponents_partner"
    " total opponents_total winner note",
    "nights": f"season night date {_STANDING} tie_break",
    "seasons": f"season {_STANDING.replace(' partner', '')} tie_break",
    "players": "name rating deviation games note",
}


def csv_of(club: Club, what: Export, rated: Mapping[str, Rating], locale: str) -> bytes:
    """UTF-8, with a BOM for Excel."""
    language, separator = language_and_separator(locale)

    def cell(value: object) -> object:
        if isinstance(value, Message):
            return value.render(language)
        if isinstance(value, float):
            return f"{value:.1f}".removesuffix(".0").replace(".", "," if separator == ";" else ".")
        return as_text(value) if isinstance(value, str) else value

    rows: Iterable[Row] = {
        "results": _results(club),
        "nights": _nights(club),
        "seasons": _seasons(club),
        "players": _players(club, rated),
    }[what]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(cell(_word(name)) for name in _HEADINGS[what].split())
    writer.writerows(map(cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _word(name: str) -> Message:
    return Message(f"clubs.csv.{name}")


def _season(name: str) -> str | int:
    return int(name) if name.isascii() and name.isdecimal() else name


def _when(night: Night) -> Row:
    return [_season(night.opened.season), night.opened.night + 1, night.opened.date]


def _two(club: Club, side: Side) -> Row:
    return [*club.names(side), ""][:2]


def _results(club: Club) -> Iterator[Row]:
    for night in club.nights:
        for round_ in night.rounds:
            when = [*_when(night), round_.number + 1]
            for table in round_.tables:
                people = [name for side in table.sides for name in _two(club, side)]
                yield [*when, table.number + 1, *people, *_outcome(club, table)]
            for side in round_.draw.out:
                yield [
                    *when,
                    "",
                    *_two(club, side),
                    *[""] * 5,
                    _word("bye" if night.byes else "out"),
                ]


def _outcome(club: Club, table: Table) -> Row:
    if not (result := table.result):
        return [""] * 4
    if result.winner is None:
        return [*result.totals, "", _word("tie")]
    winner = " & ".join(club.names(table.sides[result.winner]))
    return ["", "", winner, _word("walkover")] if result.walkover else [*result.totals, winner, ""]


def _figures(row: Standing) -> Row:
    return [*astuple(row.record), row.record.difference, row.tie_break]


def _nights(club: Club) -> Iterator[Row]:
    for night in club.nights:
        for row in night.standings(club.settings.tie_break):
            yield [*_when(night), row.place, *_two(club, row.side), *_figures(row)]


def _seasons(club: Club) -> Iterator[Row]:
    for season in club.seasons:
        for row in club.season(season):
            yield [_season(season), row.place, *club.names(row.side), *_figures(row)]


def _players(club: Club, rated: Mapping[str, Rating]) -> Iterator[Row]:
    for player in club.players.values():
        rating = rated.get(player.player, Rating())
        note = "retired" if player.retired else "provisional" if rating.is_provisional else ""
        figures = round(rating.value), round(rating.deviation), rating.games
        yield [player.name, *figures, _word(note) if note else ""]
