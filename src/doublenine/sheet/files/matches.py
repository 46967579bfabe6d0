"""Several matches kept one under another in one table."""

from doublenine.messages import Message
from doublenine.sheet.files.cells import round_number
from doublenine.sheet.files.columns import Columns
from doublenine.sheet.files.inquiry import Inquiry
from doublenine.sheet.files.table import Row

_MOST_OFFERED = 50


def one_match(body: list[Row], columns: Columns, inquiry: Inquiry) -> list[Row]:
    """The rows to score: all of them, unless another answer picks one match."""
    matches = _split(body, columns)
    if len(matches) < 2:
        return body
    options = {"all": Message("sheet.file.ask.match.all")} | {
        str(number): Message("sheet.file.ask.match.only", number=number)
        for number in range(1, min(len(matches), _MOST_OFFERED) + 1)
    }
    chosen = inquiry.ask("match", options, "all", place=matches[1][0].place)
    return body if chosen == "all" else matches[int(chosen) - 1]


def _split(body: list[Row], columns: Columns) -> list[list[Row]]:
    """A match starts wherever the rounds start again from their first number."""
    if columns.label == columns.extras.get("game"):
        return [body]
    matches: list[list[Row]] = [[]]
    first = last = None
    for row in body:
        number = round_number(row.cell(columns.label))
        if number is not None and not columns.is_blank(row):
            # Doubles that climb again reach their first number too, but step by step.
            if number == first and last not in (number, number - 1):
                matches.append([])
            first, last = number if first is None else first, number
        matches[-1].append(row)
    return matches
