"""The usual layout: a column for each player, and a row for each round, under any title."""

from doublenine.rules.facts import FACTS
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.cells import is_score
from doublenine.sheet.files.table import TOP_ROWS, Row, Table
from doublenine.sheet.files.words import meaning, names_a_round, of_a_player


def find(rows: list[Row]) -> Table | None:
    at = header_at(rows)
    if at is None:
        return None
    header, above = rows[at], rows[at - 1]
    if at and not header.after_gap and _same_shape(above, header) and _may_be_header(above):
        raise SheetError("sheet.file.two_headers", first=above.line, second=header.line)
    return Table(rows[:at], header, [row for row in rows[at + 1 :] if row.cells != header.cells])


def header_at(rows: list[Row]) -> int | None:
    """The last row of names before the numbers start; with no numbers, the first of the widest."""
    candidates: list[int] = []
    for index, row in enumerate(rows[:TOP_ROWS]):
        if _may_be_header(row):
            if _heads_rounds(row) and not any(map(_is_just_names, rows[index + 1 : index + 2])):
                return index
            candidates.append(index)
        elif candidates and _holds_scores(rows[candidates[-1]], row):
            return candidates[-1]
    return max(candidates, key=lambda index: len(rows[index].filled), default=None)


def _may_be_header(row: Row) -> bool:
    if meaning(row.filled[0]) == "total" or len(row.filled) < 2:
        return False
    return any(map(of_a_player, row.filled)) or _heads_rounds(row) or _is_just_names(row)


def _heads_rounds(row: Row) -> bool:
    """Whether it starts with a word for "round", after which even numbers may be names."""
    return meaning(row.filled[0]) in ("round", "game") and len(row.filled) > 2


def _is_just_names(row: Row) -> bool:
    filled = row.filled
    if len(filled) < 2 or meaning(filled[0]) == "total" or any(map(names_a_round, filled)):
        return False
    # "Out" and "0-0" can be headings as well as hands.
    return not any(is_score(c) and meaning(c) not in ("out", *FACTS) for c in filled)


def _holds_scores(header: Row, row: Row) -> bool:
    named = [cell for name, cell in zip(header.cells, row.cells, strict=False) if name and cell]
    scores = sum(map(is_score, named))
    # Where only the winner's cell is filled in, one number is a whole round.
    return scores > 1 or (scores == len(named) == 1 and not row.after_gap)


def _same_shape(first: Row, second: Row) -> bool:
    return list(map(bool, first.cells)) == list(map(bool, second.cells))
