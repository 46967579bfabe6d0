"""Arithmetic as evidence: rows that add up others, and whether a file's own result holds."""

import re
from collections.abc import Sequence, Set
from dataclasses import replace
from functools import reduce

from doublenine.rules.errors import DominoError
from doublenine.sheet.files.cells import amount, round_number
from doublenine.sheet.files.columns import Columns
from doublenine.sheet.files.entries import entry_of
from doublenine.sheet.files.numbers import only_grows
from doublenine.sheet.files.table import Row
from doublenine.sheet.files.words import meaning
from doublenine.sheet.people import folded
from doublenine.sheet.sheet import Sheet

_DECIMAL = re.compile(r"[0-9]{1,4}(?:[.,][0-9]+)?")
_FOOT = 3

Amounts = Sequence[int | None]


def signs(
    sheet: Sheet, rows: list[Row], columns: Columns, certain: Set[int], apart: Set[int]
) -> dict[int, str]:
    """By line: "totals" or "skip" beyond doubt, and "sum", "near_sum" or "places" in doubt.

    The `certain` lines are rounds, and those `apart` look unlike the rest.
    """
    found: dict[int, str] = {}
    last = rows[-1] if rows and rows[-1].line not in certain else None
    plain = [row for row in rows if row.line not in apart and row is not last]
    scores = _scores(sheet, plain, columns) if last or apart else []
    sums = since = nothing = [0] * len(columns.players)
    count = filled = 0
    for at, row in enumerate(rows):
        amounts, is_apart = columns.amounts(row), row.line in apart
        if count and row.line not in certain:
            after_a_sum = rows[at - 1].line in found
            others = [*scores[count - 1 : count], since] if is_apart or row is last else []
            target = sheet.rules.options.get("target")
            to_go = [[target - t for t in each] for each in others if isinstance(target, int)]
            telling = count > 1 and (sum(map(bool, amounts)) > 1 or row is last)
            exact = any(amounts) and any(_agree(amounts, each) for each in (sums, *others, *to_go))
            if exact and (is_apart or (telling and not after_a_sum)):
                # A last row with no 0 that adds up three numbers or more is no chance.
                strong = row is last and (filled > 2 or columns.headed == "points") and all(amounts)
                found[row.line], since = "totals" if is_apart or strong else "sum", nothing
                continue
            at_the_foot = at >= len(rows) - _FOOT and (is_apart or after_a_sum)
            if at_the_foot and _is_summary(columns.cells(row), sums, count):
                found[row.line] = "skip"
                continue
            near = count > 1 and (row is last or is_apart) and _nearly(amounts, sums, is_apart)
            if near and (is_apart or not only_grows(sheet, rows, columns)):
                found[row.line] = "near_sum"
                continue
        is_an_end = row.line not in certain and at in (0, len(rows) - 1) and len(amounts) > 2
        if is_an_end and set(amounts) == set(range(1, len(amounts) + 1)):
            found[row.line] = "places"
            continue
        sums, since = _plus(sums, amounts), _plus(since, amounts)
        count, filled = count + 1, filled + sum(map(bool, amounts))
    # One sum in a bare table may be chance; two are not.
    is_chance = sum(sign in ("sum", "totals", "skip") for sign in found.values()) < 2
    return {n: "totals" if s == "sum" and not is_chance else s for n, s in found.items()}


def adds_up(sheet: Sheet, rounds: list[Row], columns: Columns, row: Row) -> bool:
    """Whether the row's numbers are the players' totals, or the sums of their columns."""
    cells = columns.cells(row, "points") if columns.has("points") else columns.cells(row)
    written = [amount(cell) if cell else None for cell in cells]
    sums = reduce(_plus, map(columns.amounts, rounds), [0] * len(cells))
    # Where the sums are the score, they also show what an absence was taken to cost.
    by_score = sheet.rules.lowest_wins and any(entry.away for entry in sheet.entries)
    return _agree(written, sheet.totals) or (not by_score and _agree(written, sums))


def wrong_winner(sheet: Sheet, columns: Columns, row: Row) -> str | None:
    """Whom the row names or marks as the winner, if that player is not ahead."""
    text, marks = f" {folded(re.sub('[:,!&/]', ' ', str(row)))} ", columns.cells(row)
    named = [c for c, name in enumerate(sheet.players) if f" {folded(name)} " in text]
    label = "" if meaning(str(row)) == "winner" else row.filled[0]
    marked = [column for column, cell in enumerate(marks) if cell not in ("", label)]
    ranked = [total for column, total in enumerate(sheet.totals) if column not in sheet.gone]
    best = min(ranked) if sheet.rules.lowest_wins else max(ranked)
    said = named or (marked if len(marked) == 1 else [])
    ahead = any(sheet.totals[column] == best for column in said)
    return sheet.players[said[0]] if said and not ahead else None


def _is_summary(cells: list[str], sums: list[int], count: int) -> bool:
    """Whether the cells are places, such as 2, 1, 3, or the averages of the columns."""
    places = sorted(round_number(cell) or 0 for cell in cells)
    if all(place == places.index(place) + 1 for place in places):
        return True
    return count > 1 and all(
        _DECIMAL.fullmatch(cell) and abs(float(cell.replace(",", ".")) - total / count) <= 0.5
        for cell, total in zip(cells, sums, strict=True)
    )


def _nearly(amounts: Amounts, sums: list[int], apart: bool) -> bool:
    """As sums done in the head are: right in all columns but one, or a little out in each."""
    pairs = [(value or 0, total) for value, total in zip(amounts, sums, strict=True)]
    right = sum(value == total != 0 for value, total in pairs)
    close = all(abs(value - total) <= max(total // 10, 1) for value, total in pairs)
    return right >= (1 if apart else max(len(pairs) - 1, 2)) or (close and (apart or right > 0))


def _scores(sheet: Sheet, rounds: list[Row], columns: Columns) -> list[Sequence[int]]:
    """The totals after each round, if these rows are pips. A faulty one is reported in its turn."""
    try:
        entries = tuple(entry_of(sheet, columns, row) for row in rounds)
        for number, entry in enumerate(entries):
            sheet.check(replace(entry, sure=True), number)
    except DominoError:
        return []
    return [scored.totals for scored in replace(sheet, entries=entries).rounds]


def _agree(written: Amounts, sums: Sequence[int]) -> bool:
    return all(value in (None, total) for value, total in zip(written, sums, strict=True))


def _plus(sums: list[int], amounts: Amounts) -> list[int]:
    return [total + (value or 0) for total, value in zip(sums, amounts, strict=True)]
