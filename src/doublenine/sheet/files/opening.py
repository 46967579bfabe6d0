"""From a file to its rows, for sheets and rosters alike."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from doublenine.records.decoding import decode
from doublenine.records.files import check_size
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.table import TOP_ROWS, Row, Tab, rows_of
from doublenine.sheet.files.workbook import is_workbook, tabs_in

_DECLARED = re.compile(r'"?sep=(.)"?[ \t,;]*(?=\n)', re.IGNORECASE)
# A comma comes late, since it also stands inside names and numbers.
_SEPARATORS = "\t;,|"
_NAME_FIRST = re.compile(r"([^\W\d][^:]*): ?([-+]?\d.*)")
_LONGEST_SAMPLE = 5000


def open_tabs(data: bytes | str, most_bytes: int, most_rows: int) -> list[Tab]:
    """Those with anything in them, the one in view first. Each stops at `most_rows`."""
    if isinstance(data, bytes) and is_workbook(data):
        check_size(len(data), most_bytes)
        tabs = tabs_in(data, most_bytes, most_rows)
    else:
        tabs = [Tab("", list(islice(rows_of(_cells(decode(data, most_bytes))), most_rows)))]
    return [tab for tab in tabs if tab.rows]


def _cells(text: str) -> Iterator[tuple[int, list[str]]]:
    declared = _DECLARED.match(text)
    lines = text[declared.end() if declared else 0 :].split("\n")
    sample = [line[:_LONGEST_SAMPLE] for line in islice(filter(None, lines), TOP_ROWS)]
    separator = declared[1] if declared else max(_SEPARATORS, key=lambda s: _fit(sample, s))
    at = 0
    while at < len(lines):
        start, rest = at, (lines[number] + "\n" for number in range(at, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                yield at + 1, cells
                at = start + reader.line_num
        except csv.Error:  # The quotes on this line were typed as text: "Pepe" García.
            masked = re.sub('"[^"]*"', lambda quote: quote[0].replace(separator, "\0"), lines[at])
            yield at + 1, [cell.replace("\0", separator) for cell in masked.split(separator)]
            at += 1


def _fit(lines: list[str], separator: str) -> int:
    """How many lines it splits, and how many of them alike."""
    widths = (len(next(csv.reader([line], delimiter=separator))) for line in lines)
    split = Counter(width for width in widths if width > 1)
    return split.total() + max(split.values(), default=0)


def in_cells(rows: list[Row]) -> list[Row]:
    """For scores that were typed as "Ann: 0, 19, 7", or in columns lined up with spaces."""
    named = [_NAME_FIRST.fullmatch(row.cells[0]) for row in rows]
    if sum(map(bool, named)) * 2 > len(rows):
        pairs = zip(rows, named, strict=True)
        return [Row(r.line, [m[1], *m[2].split(), *r.cells[1:]]) if m else r for r, m in pairs]
    spaced = [_spaced(row) for row in rows if len(row.cells) == 1]
    scored = [row for row in spaced if row.cells[-1].isdecimal() and len(row.cells) > 1]
    if len(scored) * 2 < len(rows):
        return rows
    width = max(len(row.cells) for row in scored)
    for row in scored:  # Spaces cannot show which of the cells is the empty one.
        if row.cells[0].isdecimal() and len(row.cells) < width:
            raise SheetError("sheet.file.cell_missing", place=row.place.words)
    return list(map(_spaced, rows))


def _spaced(row: Row) -> Row:
    """Split at runs of spaces if it has any, since a name may have a single one."""
    parts = re.split(r"\s{2,}", row.exactly(0).strip())
    return Row(row.line, parts if len(parts) > 1 else str(row).split(), row.after_gap)
