"""The ways that people lay out a score sheet. Each module turns one of them into a `Table`.

To add one, write a `find` that gives None for rows that are not laid out so, and list it here.
"""

from collections.abc import Callable

from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.layouts import across, down, listed, stacked
from doublenine.sheet.files.table import Row, Table

# The most particular first, since nearly any table can be read as `down`.
LAYOUTS: dict[str, Callable[[list[Row]], Table | None]] = {
    "listed": listed.find,
    "across": across.find,
    "stacked": stacked.find,
    "down": down.find,
}


def recognise(rows: list[Row]) -> tuple[str, Table] | None:
    """The first layout that the rows have, and their table."""
    return next(((name, table) for name, find in LAYOUTS.items() if (table := find(rows))), None)


def laid_out(rows: list[Row], told: str | None) -> tuple[str, Table]:
    """The same, unless a person has `told` us that the players go "down" or "across"."""
    if told == "across":
        return told, across.find(rows) or across.turned(rows, down.header_at(rows) or 0, 0)
    found = recognise(rows)
    if told == "down" and found and found[0] == "across":
        found = (told, table) if (table := down.find(rows)) else None
    if found is None:
        raise SheetError("sheet.file.no_header")
    return found
