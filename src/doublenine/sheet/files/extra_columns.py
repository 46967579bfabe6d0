"""Columns that are nobody's score: the round's number, its double, the game, the day, remarks.

Dag, Max, Mano, R and Big Deal may be players too, so a heading alone seldom settles it.
"""

from itertools import pairwise
from typing import Literal

from doublenine.rules.errors import quoted
from doublenine.rules.options import OPTIONS
from doublenine.sheet.files.cells import amount, is_score, round_number
from doublenine.sheet.files.inquiry import Inquiry
from doublenine.sheet.files.table import Table
from doublenine.sheet.files.title import games_in
from doublenine.sheet.files.words import may_head_rounds, meaning, names_a_round, plain

Aside = Literal["round", "double", "game", "other"]

_ALSO_NAMES = ("dag", "max", "min", "best")


def aside(table: Table, index: int, first: bool, inquiry: Inquiry) -> Aside | None:
    """What a column holds, unless it is a player's. `first` says that no player comes before."""
    heading, cells = table.header.cell(index), table.under(index)
    found = _by_heading(heading, cells, first) or _by_cells(heading, cells, first)
    if found or not heading:
        return found
    if _holds_words(table, cells):
        if not {cell.casefold() for cell in cells} <= {c.casefold() for c in table.header.cells}:
            inquiry.note("no_numbers", name=quoted(heading))
        return "other"
    if first and _stands_before_the_rounds(table, index):
        return "other"
    days = numbers(cells)
    if meaning(heading) == "day" and len(days) > 2 and days[0] and days == sorted(days):
        answer = inquiry.ask("days", ("days", "player"), "player", name=quoted(heading))
        return "other" if answer == "days" else None
    return None


def numbers(cells: list[str]) -> list[int]:
    return [number for cell in cells if (number := round_number(cell)) is not None]


def counts_up(cells: list[str]) -> bool:
    found = numbers(cells)
    return found in (list(range(1, len(found) + 1)), list(range(len(found))))


def counts_down(cells: list[str]) -> bool:
    """From a set's highest double, and perhaps up again after 0-0."""
    found = numbers(cells)
    if not found or found[0] not in OPTIONS["set"].choices:
        return False
    return all(b == a - 1 or (0 in found[:at] and b - a in (0, 1)) for at, a, b in _steps(found))


def _steps(found: list[int]) -> list[tuple[int, int, int]]:
    # No match has more rounds than twice its doubles, so the rest need not be looked at.
    return [(at, a, b) for at, (a, b) in enumerate(pairwise(found[:40]), 1)]


def _by_heading(heading: str, cells: list[str], first: bool) -> Aside | None:
    kind, found = meaning(heading), numbers(cells)
    is_a_name_too = plain(heading) in _ALSO_NAMES
    if kind == "double":
        return "double"
    if kind in ("round", "game"):
        plainly = first and (len(heading) > 2 or not heading.isalpha())
        counted = counts_up(cells) or (len(found) > 1 and (_ticks(found) or counts_down(cells)))
        return ("round" if kind == "round" else "game") if plainly or counted else None
    if kind == "day":
        if is_a_name_too:
            is_day = (len(found) > 1 and _ticks(found)) or (cells and not any(map(is_score, cells)))
        else:
            is_day = first or (0 not in found and found == sorted(found))
        return "other" if is_day else None
    if kind in ("total", "running", "ignored", "note", "rank", "statistic", "points", "pips"):
        return None if is_a_name_too else "other"
    return None


def _ticks(found: list[int]) -> bool:
    """Such as 1, 1, 2, 2 or 1, 2, 1, 2."""
    return found[0] == 1 and all(b in (1, a, a + 1) for a, b in pairwise(found))


def _by_cells(heading: str, cells: list[str], first: bool) -> Aside | None:
    if not cells:
        return None
    found = numbers(cells)
    written_as_doubles = all(amount(cell) != round_number(cell) for cell in cells)
    if counts_down(cells) and len(found) > (1 if written_as_doubles or not heading else 2):
        return "double"
    if not first:
        return None
    from_one = cells[0].rstrip(".") == "1" and counts_up(cells)
    if names_a_round(cells[0]) or (not heading and counts_up(cells)):
        return "round"
    return "round" if from_one and (may_head_rounds(heading) or games_in(heading)) else None


def _holds_words(table: Table, cells: list[str]) -> bool:
    """One word alone may be a slip in a player's column, unless it is another player's name."""
    if not cells or any(is_score(cell) or meaning(cell) == "absent" for cell in cells):
        return False
    return len(cells) > 1 or cells[0] in table.header.cells or not cells[0].isalnum()


def _stands_before_the_rounds(table: Table, index: int) -> bool:
    headings = table.header.cells
    return any(
        len(heading) > 2 and meaning(heading) == "round" and counts_up(table.under(later))
        for later, heading in enumerate(headings[:-2])
        if later > index and table.under(later)
    )
