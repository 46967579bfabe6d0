"""Two rows of headings: each name spans several columns, such as "Score" and "Total"."""

from itertools import pairwise

from doublenine.sheet.files.table import TOP_ROWS, Row, Table
from doublenine.sheet.files.words import OF_A_PLAYER, meaning, word

_KINDS = (*OF_A_PLAYER, "total", "running", "round")


def find(rows: list[Row]) -> Table | None:
    for at, (names, kinds) in enumerate(pairwise(rows[:TOP_ROWS])):
        if headings := _joined(names, kinds):
            return Table(rows[:at], Row(names.line, headings), rows[at + 2 :])
    return None


def _joined(names: Row, kinds: Row) -> list[str] | None:
    """Headings such as "Kari (points)", if two names or more have the same words under them."""
    headings, name = [], ""
    under: dict[str, list[str]] = {}
    for index in range(max(len(names.cells), len(kinds.cells))):
        above, below = names.cell(index), kinds.cell(index)
        name = above or name
        kind = meaning(below)
        if name and not meaning(name) and kind in _KINDS:
            under.setdefault(name, []).append(kind)
            headings.append(name if kind == "round" else f"{name} ({word(kind, 'en')})")
        else:
            headings.append(below or above)
    return headings if len(under) > 1 and len(set(map(tuple, under.values()))) == 1 else None
