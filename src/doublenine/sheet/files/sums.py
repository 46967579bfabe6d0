"""Rows that only their numbers show to be no rounds: sums, averages and ranks without a label."""

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace

from doublenine.rules.errors import DominoError
from doublenine.sheet.doubts import doubts
from doublenine.sheet.files.cells import amount, round_number
from doublenine.sheet.files.columns import Columns
from doublenine.sheet.files.entries import entry_of
from doublenine.sheet.files.inquiry import Inquiry
from doublenine.sheet.files.running import only_grows
from doublenine.sheet.files.table import Row
from doublenine.sheet.files.totals import Rows
from doublenine.sheet.files.words import meaning, words_in
from doublenine.sheet.sheet import Sheet

_DECIMAL = re.compile(r"[0-9]{1,4}(?:[.,][0-9]+)?")
_FOOT = 3

Amounts = Sequence[int | None]


def take_out_sums(sheet: Sheet, rows: Rows, columns: Columns, inquiry: Inquiry) -> None:
    """Move them from the rounds to the totals, asking where a row could be either."""
    lines, certain = _sum_lines(rows, columns, inquiry)
    # One sum in the middle of a bare table may be chance; two are not.
    if lines and not certain and lines[0] is not rows.rounds[-1]:
        certain = _ask(inquiry, "sum", lines[0], "round")
    if certain:
        _move(rows, lines, inquiry)
    if _take_out_unnumbered(sheet, rows, columns, inquiry):
        return
    if len(rows.rounds) < 2 or (rows.totals and rows.totals[-1].line > rows.rounds[-1].line):
        return
    if _last_is_totals(sheet, rows.rounds, columns, inquiry):
        _move(rows, rows.rounds[-1:], inquiry)


def adds_up(sheet: Sheet, rounds: list[Row], columns: Columns, row: Row) -> bool:
    """Whether the row's numbers are the sums of the columns, or the players' totals."""
    cells = columns.cells(row, "points") if columns.has("points") else columns.cells(row)
    written = [amount(cell) for cell in cells]
    return any(_agree(written, sums) for sums in (column_sums(rounds, columns), sheet.totals))


def column_sums(rounds: list[Row], columns: Columns) -> list[int]:
    sums = [0] * len(columns.players)
    for row in rounds:
        sums = _plus(sums, columns.amounts(row))
    return sums


def _is_numbered(row: Row, first: Row, columns: Columns) -> bool:
    """ "After 3" has a number too, but not in the words that the rounds have."""
    words, usual = (words_in(each.cell(columns.label).casefold()) for each in (row, first))
    odd = len("".join(words)) > 2 and words != usual and not meaning(words[0])
    return columns.is_numbered(row) and not odd


def _move(rows: Rows, lines: list[Row], inquiry: Inquiry) -> None:
    moved = {row.line for row in lines}
    rows.rounds = [row for row in rows.rounds if row.line not in moved]
    rows.totals = sorted((*rows.totals, *lines), key=lambda row: row.line)
    if not any(question.key == f"sum:{lines[-1].line}" for question in inquiry.questions):
        inquiry.note(
            "taken_as_totals", place=lines[-1].place, count=len(lines), more=len(lines) - 1
        )


def _sum_lines(rows: Rows, columns: Columns, inquiry: Inquiry) -> tuple[list[Row], bool]:
    """The rows that add up those above, and whether that is beyond doubt. Ranks are dropped."""
    lines: list[Row] = []
    kept: list[Row] = []
    sums = since = nothing = [0] * len(columns.players)
    count, all_labelled, certain = 0, True, False
    for at, row in enumerate(rows.rounds):
        amounts = columns.amounts(row)
        if count and not _is_numbered(row, rows.rounds[0], columns):
            apart = all_labelled or (row.after_gap and not kept[-1].after_gap)
            after_a_sum = bool(lines) and kept[-1] is lines[-1]
            under_totals = after_a_sum or any(
                kept[-1].line < t.line < row.line for t in rows.totals[-1:]
            )
            telling = count > 1 and sum(map(bool, amounts)) > 1 and not after_a_sum
            if any(amounts) and (
                (_agree(amounts, sums) and (apart or telling)) or (_agree(amounts, since) and apart)
            ):
                certain = certain or apart or bool(lines)
                lines.append(row)
                kept.append(row)
                since = nothing
                continue
            at_the_foot = at >= len(rows.rounds) - _FOOT and (apart or under_totals)
            if at_the_foot and _is_summary(columns.cells(row), sums, count):
                inquiry.note("skipped", place=row.place)
                certain = certain or after_a_sum
                continue
        kept.append(row)
        sums, since, count = _plus(sums, amounts), _plus(since, amounts), count + 1
        all_labelled = all_labelled and bool(row.cell(columns.label))
    rows.rounds = kept
    return lines, certain


def _take_out_unnumbered(sheet: Sheet, rows: Rows, columns: Columns, inquiry: Inquiry) -> bool:
    """Deals with rows between rounds that are numbered without them, if there are any."""
    numbered = [row for row in rows.rounds if row.cell(columns.label)]
    bare = [row for row in rows.rounds if not row.cell(columns.label)]
    if "round" not in columns.extras and "double" not in columns.extras:
        return False
    if not (bare and numbered and numbered[0].line < bare[0].line < numbered[-1].line):
        return False
    scores, lines = _scores(sheet, numbered, columns), [row.line for row in numbered]
    places = ((row, bisect(lines, row.line) - 1) for row in bare)
    exact = all(at < len(scores) and _agree(columns.amounts(row), scores[at]) for row, at in places)
    if exact or _ask(inquiry, "unnumbered", bare[-1], "round"):
        _move(rows, bare, inquiry)
    return True


def _is_summary(cells: list[str], sums: list[int], count: int) -> bool:
    """Whether the cells are places, such as 2, 1, 3, or the averages of the columns."""
    places = sorted(round_number(cell) or 0 for cell in cells)
    if all(place == places.index(place) + 1 for place in places):
        return True
    return count > 1 and all(
        _DECIMAL.fullmatch(cell) and abs(float(cell.replace(",", ".")) - total / count) <= 0.5
        for cell, total in zip(cells, sums, strict=True)
    )


def _last_is_totals(sheet: Sheet, rounds: list[Row], columns: Columns, inquiry: Inquiry) -> bool:
    *above, last = rounds
    amounts = columns.amounts(last)
    if _is_numbered(last, rounds[0], columns) or not any(amounts):
        return False
    sums = column_sums(above, columns)
    apart = all(row.cell(columns.label) for row in above) or (
        last.after_gap and not above[-1].after_gap
    )
    exact = any(_agree(amounts, each) for each in (sums, *_scores(sheet, above, columns)[-1:]))
    if exact and apart:
        return True
    near = _nearly(amounts, sums, apart) and not only_grows(sheet, rounds, columns)
    if len(above) == 1 or not (exact or near):
        return False
    if is_impossible(sheet, last, columns, len(above)):
        return True
    if not exact:
        return _ask(inquiry, "near_sum", last, "round")
    if not all(amounts):
        return _ask(inquiry, "sum", last, "round")
    scores = sum(bool(value) for row in above for value in columns.amounts(row))
    as_points = "points" in (columns.headed, inquiry.answers.get("cells"))
    return scores > 2 or as_points or _ask(inquiry, "sum", last, None)


def _ask(inquiry: Inquiry, topic: str, row: Row, default: str | None) -> bool:
    key = f"sum:{row.line}"
    return inquiry.ask(topic, ("totals", "round"), default, key=key, place=row.place) == "totals"


def _nearly(amounts: Amounts, sums: list[int], apart: bool) -> bool:
    """As sums done in the head are: right in all columns but one, or a little out in each."""
    pairs = [(value or 0, total) for value, total in zip(amounts, sums, strict=True)]
    right = sum(value == total != 0 for value, total in pairs)
    close = all(abs(value - total) <= max(total // 10, 1) for value, total in pairs)
    return right >= (1 if apart else max(len(pairs) - 1, 2)) or (close and (apart or right > 0))


def _scores(sheet: Sheet, rounds: list[Row], columns: Columns) -> list[tuple[int, ...]]:
    """The totals after each round, if these rows are pips. A faulty one is reported in its turn."""
    try:
        entries = tuple(entry_of(sheet, columns, row) for row in rounds)
        for number, entry in enumerate(entries):
            sheet.check(replace(entry, sure=True), number)
    except DominoError:
        return []
    return [scored.totals for scored in replace(sheet, entries=entries).rounds]


def is_impossible(sheet: Sheet, row: Row, columns: Columns, number: int) -> bool:
    try:
        return any(doubts(sheet.rules, sheet.players, entry_of(sheet, columns, row), number))
    except DominoError:
        return True


def _agree(written: Amounts, sums: Sequence[int]) -> bool:
    return all(value in (None, total) for value, total in zip(written, sums, strict=True))


def _plus(sums: list[int], amounts: Amounts) -> list[int]:
    return [total + (value or 0) for total, value in zip(sums, amounts, strict=True)]
