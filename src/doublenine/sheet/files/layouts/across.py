"""A row for each player, and a column for each round."""

from itertools import pairwise

from doublenine.sheet.files.cells import is_score, round_number
from doublenine.sheet.files.table import TOP_ROWS, Row, Table
from doublenine.sheet.files.words import (
    labels_a_summary,
    labels_totals,
    meaning,
    names_a_round,
    word,
)

# A rank or a seat number may stand before the name.
_NAMES_WITHIN = 3
# Nobody plays with more; a longer table is a list of rounds.
_MOST_ROWS = 40


def find(rows: list[Row]) -> Table | None:
    if len(rows) > TOP_ROWS + _MOST_ROWS:
        return None
    for at, row in enumerate(rows):
        for column in range(_NAMES_WITHIN):
            if _heads_rounds(row, column) and _are_players(rows[at + 1 :], column):
                return turned(rows, at, column)
        if len(row.filled) > 1 and not any(map(is_score, row.filled[1:])) and _fits(row, rows[at:]):
            return None  # These are names over columns.
        if _are_players(rows[at:], 0) and all(_is_a_player(own, 0) for own in rows[at:]):
            labels = Row(row.line, [word("round", "en"), *map(str, range(1, _width(rows[at:])))])
            return turned([*rows[:at], labels, *rows[at:]], at, 0)
    return None


def turned(rows: list[Row], at: int, column: int) -> Table:
    """The table with its rounds' labels in row `at` and its names in `column`, on its side."""
    kept = [rows[at], *(row for row in rows[at + 1 :] if len(row.filled) > 1)]
    lines = [
        Row(index + 1, [row.cell(index) for row in kept], unit="column")
        for index in range(column, _width(kept))
    ]
    header, *body = (line for line in lines if line.filled)
    return Table(rows[:at], header._replace(cells=[word("round", "en"), *header.cells[1:]]), body)


def _heads_rounds(row: Row, column: int) -> bool:
    """Whether what follows the corner is such as "1, 2, 3", "9-9, 8-8" or "Round 1, Total"."""
    corner = row.cell(column)
    after = [cell for cell in row.cells[column + 1 :] if cell]
    labels = [cell for cell in after if not labels_totals(cell) and not labels_a_summary(cell)]
    if not labels or any(meaning(cell) == "name" for cell in after):
        return False
    if meaning(corner) == "name":
        return True
    numbers = [round_number(cell) for cell in labels]
    known = [number for number in numbers if number is not None]
    if len(known) < len(numbers) or any(abs(a - b) > 1 for a, b in pairwise(known)):
        return False
    # "Player 1, Player 2" counts too, and "Kari, 0, 1" is a score.
    worded = [cell for cell in labels if cell[0].isalpha() and meaning(cell) != "blank"]
    if worded:
        return all(map(names_a_round, worded))
    return not corner or meaning(corner) in ("round", "game", "double") or len(known) > 3


def _are_players(rows: list[Row], column: int) -> bool:
    scored = [row for row in rows if any(map(is_score, row.cells[column + 1 :]))]
    players = [row.cell(column) for row in scored if _is_a_player(row, column)]
    others = (row.cell(column) for row in scored if not _is_a_player(row, column))
    distinct = len(set(players)) == len(players) > 1
    return distinct and all(not cell or meaning(cell) or labels_totals(cell) for cell in others)


def _is_a_player(row: Row, column: int) -> bool:
    name = row.cell(column)
    scores = row.cells[column + 1 :]
    if not name or is_score(name) or not any(map(str.isalpha, name)) or names_a_round(name):
        return False
    return not labels_totals(name) and any(map(is_score, scores))


def _fits(header: Row, rows: list[Row]) -> bool:
    """Whether a row of words has a word over every number below it, unlike a title."""
    below = (row for row in rows[1:] if any(map(is_score, row.cells)))
    first = next(below, None)
    return first is not None and len(header.filled) >= len(first.filled) - 1 > 1


def _width(rows: list[Row]) -> int:
    return max(len(row.cells) for row in rows)
