"""The rows of a CSV file, whatever parts its cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.cells import is_score
from doublenine.sheet.files.layouts import recognise
from doublenine.sheet.files.table import TOP_ROWS, Row, rows_of

_SEPARATORS = ",;\t|"
_SAMPLED_CHARACTERS = 100_000
_DECLARED = re.compile(r'"?sep=(.)"?[ \t]*(?=[\r\n])', re.IGNORECASE)


def csv_rows(text: str) -> Iterator[Row]:
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        sample = text.lstrip("\n")[:_SAMPLED_CHARACTERS]
        separator = max(_SEPARATORS, key=lambda candidate: _fit(sample, candidate))
    return rows_of(_lines(text, separator))


def _lines(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for written in reader:
            yield line, written
            line = reader.line_num + 1
    except csv.Error:
        raise SheetError("sheet.file.quotes", line=line) from None


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How much the start of the text looks like names and numbers, split this way."""
    try:
        rows = list(islice(rows_of(_lines(text, separator)), TOP_ROWS))
        found = recognise(rows)
    except SheetError as error:
        # Only the right separator gets as far as finding fault with the layout.
        return int(error.message.code not in ("sheet.file.quotes", "sheet.file.too_wide")), 0
    if found is None:
        return -1, 0
    _, table = found
    scores = sum(is_score(cell) for row in table.body for cell in row.filled)
    return 1 + scores, len(table.header.filled)
