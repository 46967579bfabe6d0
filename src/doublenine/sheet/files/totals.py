"""Telling a CSV sheet's rounds from its totals, and from the remarks at its foot."""

import re
from dataclasses import replace

from doublenine.messages import Message
from doublenine.rules.errors import DominoError
from doublenine.sheet.doubts import doubts
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.columns import Columns
from doublenine.sheet.files.grid import Grid, Row, is_hand, read_hand
from doublenine.sheet.files.headings import labels_totals, meaning
from doublenine.sheet.sheet import Sheet

_SUM_FORMULA = re.compile(r"=\s*sum(?:a|mer)?\s*\(", re.IGNORECASE)


def rounds_and_totals(
    sheet: Sheet, grid: Grid, columns: Columns, notes: list[Message]
) -> tuple[list[Row], list[Row]]:
    """The rows of each kind. Any guess is added to `notes`."""
    rounds: list[Row] = []
    totals: list[Row] = []
    under_a_label = False
    for row in grid.body:
        labelled = _says_totals(row, columns)
        if labelled or (under_a_label and not _is_numbered(row, columns)):
            totals.append(row)
        elif not columns.is_blank(row):
            rounds.append(row)
        under_a_label = labelled and len(row.filled) == 1 and bool(rounds)
    while rounds and _is_remark(rounds[-1], columns, totals):
        notes.append(Message("sheet.file.skipped", line=rounds.pop().line))
    if not totals and len(rounds) > 1 and _is_totals(sheet, columns, rounds, notes):
        notes.append(Message("sheet.file.taken_as_totals", line=rounds.pop().line))
    return rounds, totals


def _label(row: Row, columns: Columns) -> str:
    return row.cell(columns.label) or row.filled[0]


def _is_numbered(row: Row, columns: Columns) -> bool:
    return any(map(str.isdecimal, row.cell(columns.label)))


def _says_totals(row: Row, columns: Columns) -> bool:
    if labels_totals(_label(row, columns)) or any(map(_SUM_FORMULA.match, row.cells)):
        return True
    # With no column for labels, the word often stands to the right of the numbers.
    return columns.label is None and not columns.of_the_round and meaning(row.cells[-1]) == "total"


def _is_remark(row: Row, columns: Columns, totals: list[Row]) -> bool:
    """A lone cell of text; or under the totals, a row such as "Winner" or "Average"."""
    label = _label(row, columns)
    if is_hand(label):
        return False
    if totals and totals[0].line < row.line and not any(map(str.isdecimal, label)):
        return True
    return len(row.filled) == 1 and not columns.of_the_round


def _is_totals(sheet: Sheet, columns: Columns, rows: list[Row], notes: list[Message]) -> bool:
    """Whether the last row, whose label does not say so, adds up the others."""
    *above, last = rows
    if _is_numbered(last, columns):
        return False
    try:
        entries = tuple(columns.entry(row) for row in above)
        written = columns.entry(last)
        for number, entry in enumerate(entries):
            sheet.check(replace(entry, sure=True), number)
    except DominoError:
        return False  # The faulty row is reported in its turn.
    if not any(written.hands) or not adds_up(replace(sheet, entries=entries), columns, last):
        return False
    set_apart = last.after_gap and not above[-1].after_gap
    if set_apart or all(row.cell(columns.label) for row in above):
        return True
    if len(above) == 1:
        return False
    if any(doubts(sheet.rules, sheet.players, written, len(above))):
        return True
    if not written.empty_handed:
        raise SheetError("sheet.file.totals_or_round", line=last.line)
    notes.append(Message("sheet.file.taken_as_round", line=last.line))
    return False


def adds_up(sheet: Sheet, columns: Columns, row: Row) -> bool:
    """Whether the row's numbers are the sums of the pips above, or the players' totals."""
    cells = columns.cells(row, "points" if columns.has("points") else "pips")
    written = {column: read_hand(cell).pips for column, cell in enumerate(cells) if is_hand(cell)}
    pips = [0] * len(cells)
    for entry in sheet.entries:
        for column, hand in enumerate(entry.hands):
            pips[column] += hand.pips if hand else 0
    return any(
        all(sums[column] == number for column, number in written.items())
        for sums in (pips, sheet.totals)
    )
