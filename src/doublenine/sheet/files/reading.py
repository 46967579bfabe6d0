"""A sheet from a file: a spreadsheet as people keep it, or one of our own exports."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from doublenine.messages import Message
from doublenine.records import MOST_ROUNDS
from doublenine.records.decoding import decode
from doublenine.records.errors import FileError
from doublenine.records.files import MOST_BYTES
from doublenine.rules.errors import DominoError, quoted
from doublenine.rules.games import BLOCK, game_named
from doublenine.rules.options import option_named
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files import filling
from doublenine.sheet.files.absences import without_gaps
from doublenine.sheet.files.cells import is_score
from doublenine.sheet.files.columns import SCORE, Columns, find_columns
from doublenine.sheet.files.delimited import csv_rows
from doublenine.sheet.files.inquiry import Inquiry
from doublenine.sheet.files.layouts import laid_out
from doublenine.sheet.files.matches import one_match
from doublenine.sheet.files.numbers import CELLS, Cells, Scores, scores_of
from doublenine.sheet.files.sums import adds_up, take_out_sums
from doublenine.sheet.files.table import Row, Table
from doublenine.sheet.files.title import implied_options, new_sheet, stated_rules, titled_game
from doublenine.sheet.files.totals import Rows, sort_rows
from doublenine.sheet.files.workbook import is_workbook, workbook_rows
from doublenine.sheet.sheet import Sheet

# A list has a line for each player in each round.
_LINES_A_ROUND = 12


class Reading(NamedTuple):
    """The `sheet`, and `notes` on anything in the file that the reader should look at."""

    sheet: Sheet
    notes: tuple[Message, ...]
    is_export: bool


def read_csv(
    data: bytes | str,
    game: str | None = None,
    /,
    *,
    sure: bool = False,
    cells: Cells | None = None,
    **options: object,
) -> Reading:
    """Score a CSV or .xlsx file by the rules in its title, or Block's, or by `game` and `options`.

    `sure` takes impossible rounds as they are written. `cells` says that they hold the "pips"
    left, the "points" won or the "running" totals.
    """
    attempt = SheetFile(data).read(game, options, answers_from(sure=sure, cells=cells))
    return Reading(attempt.result(), attempt.inquiry.told(), attempt.is_export)


def answers_from(*, sure: bool, cells: str | None) -> dict[str, str]:
    if cells is not None and cells not in CELLS:
        raise SheetError("sheet.file.no_such_cells", text=quoted(cells), choices=CELLS)
    return {"sure": "yes" if sure else "", "cells": cells or ""}


@dataclass
class Attempt:
    """How far one way of reading a file came: to a `sheet`, or to an `error`."""

    inquiry: Inquiry
    rows: list[Row] = field(default_factory=list)
    layout: str | None = None
    is_export: bool = False
    named_game: str | None = None
    empty_sheet: Sheet | None = None
    cells: Cells | None = None
    sheet: Sheet | None = None
    error: DominoError | None = None

    def result(self) -> Sheet:
        if self.error:
            raise self.error
        assert self.sheet
        return self.sheet


class SheetFile:
    """A file's rows, which can be read in one way after another."""

    def __init__(
        self, data: bytes | str, most_bytes: int = MOST_BYTES, most_rounds: int = MOST_ROUNDS
    ) -> None:
        self._most_rounds = most_rounds
        most_rows = (most_rounds + 1) * _LINES_A_ROUND
        if isinstance(data, str) or not is_workbook(bytes(data[:8])):
            tabs = {"": list(islice(csv_rows(decode(data, most_bytes)), most_rows))}
        elif len(data) > most_bytes:
            raise FileError("files.too_large", megabytes=f"{most_bytes / 2**20:.2g}")
        else:
            tabs = workbook_rows(bytes(data), most_bytes, most_rows)
        if any(len(rows) == most_rows for rows in tabs.values()):
            raise SheetError("sheet.too_many_rounds", limit=most_rounds)
        filled = {name: rows for name, rows in tabs.items() if rows}
        if not filled:
            raise SheetError("sheet.file.empty")
        self._tabs = {name: rows for name, rows in filled.items() if _has_scores(rows)} or dict(
            islice(filled.items(), 1)
        )

    def read(
        self, game: str | None, options: Mapping[str, object], answers: Mapping[str, str]
    ) -> Attempt:
        """`answers` are by question key, and may also give the "layout" and the "cells"."""
        attempt = Attempt(Inquiry(answers))
        try:
            attempt.sheet = self._sheet(attempt, game, options)
        except DominoError as error:
            attempt.error = error
        return attempt

    def _sheet(self, attempt: Attempt, game: str | None, options: Mapping[str, object]) -> Sheet:
        inquiry = attempt.inquiry
        tab = self._tab(inquiry)
        attempt.rows = self._tabs[tab]
        attempt.layout, table = laid_out(attempt.rows, inquiry.answers.get("layout"))
        is_export = attempt.is_export = bool(stated_rules(table))
        columns = find_columns(table, inquiry, is_export=is_export)
        body = table.body if is_export else one_match(table.body, columns, inquiry)
        rows = sort_rows(body, columns, inquiry, is_export=is_export)
        if len(rows.rounds) > self._most_rounds + 1:  # The last may yet prove to be the totals.
            raise SheetError("sheet.too_many_rounds", limit=self._most_rounds)
        sheet = attempt.empty_sheet = _empty_sheet(attempt, table, tab, columns, game, options)

        if is_export:
            scores = Scores("pips", rows.rounds, are_points=False)
        else:
            scores = _as_people_write(sheet, rows, columns, inquiry)
        attempt.cells = scores.cells
        if len(scores.rounds) > self._most_rounds:
            raise SheetError("sheet.too_many_rounds", limit=self._most_rounds)
        sheet = filling.filled(sheet, scores, rows.adjustments, columns, inquiry)
        if not scores.are_points:
            filling.check_pips_decide(sheet, columns, inquiry)
        sheet = sheet if is_export else filling.with_rounds_sat_out(sheet, inquiry)
        sheet = filling.with_every_round(sheet, inquiry)
        if rows.totals and not adds_up(sheet, scores.rounds, columns, rows.totals[-1]):
            inquiry.note("totals_differ", place=rows.totals[-1].place)
        return sheet if is_export else filling.with_starting_scores(sheet, inquiry)

    def _tab(self, inquiry: Inquiry) -> str:
        first = next(iter(self._tabs))
        if len(self._tabs) == 1:
            return first
        names = {name: Message("sheet.file.name", name=name) for name in self._tabs}
        return inquiry.ask("tab", names, first, count=len(names))


def _has_scores(rows: list[Row]) -> bool:
    return sum(is_score(cell) for row in rows[:100] for cell in row.filled) > 1


def _empty_sheet(
    attempt: Attempt,
    table: Table,
    tab: str,
    columns: Columns,
    game: str | None,
    options: Mapping[str, object],
) -> Sheet:
    players = tuple(columns.players)
    given = {option_named(key).name: value for key, value in options.items()}
    if stated := stated_rules(table):
        own_game = attempt.named_game = stated.pop("game")
        kept = stated if game is None or game_named(game) is game_named(own_game) else {}
        return Sheet.new(players, game or own_game, **kept | given)
    corner = "" if columns.label is None else table.header.cell(columns.label)
    titles = [tab, corner, *map(str, table.title)]
    if game is None:
        game = titled_game(titles, attempt.inquiry)
        asked = any(question.key == "game" for question in attempt.inquiry.questions)
        attempt.named_game = None if asked else game
    implied = implied_options(titles, columns.doubles(table.body))
    return new_sheet(players, game or BLOCK.name, given, implied)


def _as_people_write(sheet: Sheet, rows: Rows, columns: Columns, inquiry: Inquiry) -> Scores:
    """The rounds, without what a spreadsheet has around and between them, and with no gaps."""
    if not any(map(columns.has, (SCORE, "tiles", "in_play", "winner"))):
        raise SheetError("sheet.file.no_scores")
    rows.rounds = _played(rows.rounds, columns, inquiry)
    if "running" not in (inquiry.answers.get("cells"), columns.headed):
        take_out_sums(sheet, rows, columns, inquiry)
        rows.rounds = _played(rows.rounds, columns, inquiry)
    scores = scores_of(sheet, rows, columns, inquiry)
    rounds = _played(scores.rounds, columns, inquiry)
    if sheet.rules.lowest_wins or not scores.are_points:
        rounds = without_gaps(sheet, rounds, columns, inquiry)
    for _, row in rows.adjustments[:1]:
        inquiry.note("adjusted", place=row.place)
    return scores._replace(rounds=rounds)


def _played(rounds: list[Row], columns: Columns, inquiry: Inquiry) -> list[Row]:
    """Without the rows of zeros at the end, which a template has for rounds still to come."""
    count = len(rounds)
    while count and _is_zeros(rounds[count - 1], columns):
        count -= 1
    if count < len(rounds):
        inquiry.note("unplayed", place=rounds[count].place)
    return rounds[:count]


def _is_zeros(row: Row, columns: Columns) -> bool:
    written = [
        value for cell, value in zip(columns.cells(row), columns.amounts(row), strict=True) if cell
    ]
    return len(written) > 1 and set(written) == {0} and not columns.says_more(row)
