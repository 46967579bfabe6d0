"""Telling a table's rounds from its totals, ranks, bonuses and the remarks at its foot."""

import re
from dataclasses import dataclass, field

from doublenine.sheet.files.cells import is_score
from doublenine.sheet.files.columns import Columns
from doublenine.sheet.files.inquiry import Inquiry
from doublenine.sheet.files.table import Row
from doublenine.sheet.files.words import ADJUSTMENTS, labels_a_summary, labels_totals, meaning

_FORMULA = re.compile(r"=\s*(?:sum|subtotal|average|rank|promedio|gjennomsnitt)[\w.]*\s*\(", re.I)


@dataclass
class Rows:
    """A table's rows by kind. Each of the `adjustments` has its kind beside it."""

    rounds: list[Row] = field(default_factory=list)
    totals: list[Row] = field(default_factory=list)
    adjustments: list[tuple[str, Row]] = field(default_factory=list)


def sort_rows(body: list[Row], columns: Columns, inquiry: Inquiry, *, is_export: bool) -> Rows:
    """By what their labels say. Any that is left out is noted."""
    found = Rows()
    under_a_label = False
    for row in body:
        label = _label(row, columns)
        labelled = _says_totals(row, label, columns)
        kind = meaning(label)
        if kind and kind in ADJUSTMENTS:
            found.adjustments.append((kind, row))
        elif found.rounds and labels_a_summary(label):
            inquiry.note("skipped", place=row.place)
        elif labelled or (under_a_label and not columns.is_numbered(row)):
            # With no column for labels, a label pushes the numbers one cell to the right.
            pushed = columns.cells(row)[:1] == [label] and len(row.filled) > len(columns.players)
            found.totals.append(row._replace(cells=row.cells[1:]) if pushed else row)
        # In an export, a round may have nothing yet but the bonus on the row under it.
        elif not columns.is_blank(row) or (is_export and any(columns.cells(row, "points"))):
            found.rounds.append(row)
        under_a_label = labelled and len(row.filled) == 1 and bool(found.rounds)
    while found.rounds and _is_remark(found.rounds[-1], columns, found.totals):
        inquiry.note("skipped", place=found.rounds.pop().place)
    return found


def _label(row: Row, columns: Columns) -> str:
    """Not a player's name, as in a column of who shuffled: Max is no maximum."""
    label = row.cell(columns.label) or row.filled[0]
    return "" if label in columns.players and not row.cell(columns.label) else label


def _says_totals(row: Row, label: str, columns: Columns) -> bool:
    if labels_totals(label) or any(map(_FORMULA.match, columns.cells(row))):
        return True
    # With no column for labels, the word often stands to the right of the numbers.
    return columns.label is None and not columns.of_the_round and meaning(row.cells[-1]) == "total"


def _is_remark(row: Row, columns: Columns, totals: list[Row]) -> bool:
    """A lone cell of text; or under the totals, a row such as "Winner"."""
    label = _label(row, columns)
    if is_score(label) or (not label and any(map(is_score, columns.cells(row)))):
        return False
    if totals and totals[0].line < row.line and not any(map(str.isdecimal, label)):
        return True
    if meaning(label) == "winner":
        return True
    return len(row.filled) == 1 and not columns.of_the_round
