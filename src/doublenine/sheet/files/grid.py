"""Finding the table in a CSV file: its separator, and its header under any title."""

import csv
import io
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from doublenine.records import MOST_ROUNDS
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.headings import from_text, meaning, names_a_round, of_a_player
from doublenine.sheet.hand import Hand

RULING = "-–—=_"
_MOST_COLUMNS = 200
_SEPARATORS = ",;\t|"
_SAMPLED_ROWS = 60
_SAMPLED_CHARACTERS = 100_000
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]+)?[eE]\+0?[0-3]")
_DECLARED = re.compile(r'"?sep=(.)"?[ \t]*(?=[\r\n])', re.IGNORECASE)


class Row(NamedTuple):
    """A row that has something in it. `after_gap` says that an empty one came before."""

    line: int
    cells: list[str]
    after_gap: bool

    def __str__(self) -> str:
        return " ".join(self.filled)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""


class Grid(NamedTuple):
    title: list[Row]
    header: Row
    body: list[Row]


@lru_cache(maxsize=1024)
def read_hand(cell: str) -> Hand:
    """A cell of pips. Some formats show 14 as 1.4E+01 or 0 as a dash; some people write "out"."""
    if _SCIENTIFIC.fullmatch(cell):
        cell = f"{float(cell.replace(',', '.')):g}"
    return Hand((0,)) if cell in ("-", "–", "—") or meaning(cell) == "out" else Hand.parse(cell)


def is_hand(cell: str) -> bool:
    try:
        read_hand(cell)
    except SheetError:
        return False
    return True


def find_grid(text: str) -> Grid:
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        sample = text.lstrip("\n")[:_SAMPLED_CHARACTERS]
        separator = max(_SEPARATORS, key=lambda candidate: _fit(sample, candidate))
    rows = list(islice(_rows(text, separator), MOST_ROUNDS + _SAMPLED_ROWS))
    if not rows:
        raise SheetError("sheet.file.empty")
    at = _header(rows[:_SAMPLED_ROWS])
    if at is None:
        raise SheetError("sheet.file.no_header")
    header = rows[at]
    if len(rows) - at - 2 > MOST_ROUNDS:
        raise SheetError("sheet.too_many_rounds", limit=MOST_ROUNDS)
    above = rows[at - 1]
    if at and not header.after_gap and _same_shape(above, header) and _may_be_header(above):
        raise SheetError("sheet.file.two_headers", first=above.line, second=header.line)
    return Grid(rows[:at], header, [row for row in rows[at + 1 :] if row.cells != header.cells])


def _rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    gap, line = False, 1
    try:
        for written in reader:
            if not any(written):  # Excel may save a million of these.
                gap, line = True, reader.line_num + 1
                continue
            if len(written) > _MOST_COLUMNS and any(written[_MOST_COLUMNS:]):
                raise SheetError("sheet.file.too_wide", line=line, limit=_MOST_COLUMNS)
            cells = [cell and from_text(cell) for cell in written[:_MOST_COLUMNS]]
            while cells and not cells[-1]:
                cells.pop()
            said = "".join(cells).strip(RULING)
            if said:
                yield Row(line, cells, gap)
            gap, line = not said, reader.line_num + 1
    except csv.Error:
        raise SheetError("sheet.file.quotes", line=line) from None


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How much the start of the text looks like names over numbers, split this way."""
    try:
        rows = list(islice(_rows(text, separator), _SAMPLED_ROWS))
    except SheetError:
        return 0, 0
    at = _header(rows)
    if at is None:
        return -1, 0
    return 1 + sum(is_hand(cell) for row in rows[at:] for cell in row.filled), len(rows[at].filled)


def _header(rows: list[Row]) -> int | None:
    """The last row of names before the numbers start; with no numbers, the first of the widest."""
    candidates: list[int] = []
    for index, row in enumerate(rows):
        if _may_be_header(row):
            if _heads_rounds(row) and not any(map(_is_just_names, rows[index + 1 : index + 2])):
                return index
            candidates.append(index)
        elif candidates and _hands_under(rows[candidates[-1]], row) > 1:
            return candidates[-1]
    return max(candidates, key=lambda index: len(rows[index].filled), default=None)


def _may_be_header(row: Row) -> bool:
    if meaning(row.filled[0]) == "total" or len(row.filled) < 2:
        return False
    return any(map(of_a_player, row.filled)) or _heads_rounds(row) or _is_just_names(row)


def _heads_rounds(row: Row) -> bool:
    """Whether it starts with a word for "round", after which even numbers may be names."""
    return meaning(row.filled[0]) == "round" and len(row.filled) > 2


def _is_just_names(row: Row) -> bool:
    filled = row.filled
    if len(filled) < 2 or meaning(filled[0]) == "total" or any(map(names_a_round, filled)):
        return False
    # "Out" and "0-0" can be headings as well as hands.
    return not any(is_hand(c) and meaning(c) not in ("out", "double_blank") for c in filled)


def _hands_under(header: Row, row: Row) -> int:
    return sum(is_hand(cell) for name, cell in zip(header.cells, row.cells, strict=False) if name)


def _same_shape(first: Row, second: Row) -> bool:
    return list(map(bool, first.cells)) == list(map(bool, second.cells))
