"""The tabs of an Excel workbook. openpyxl is imported only once one is opened."""

import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import closing
from datetime import datetime
from itertools import islice
from typing import Any

from doublenine.rules.errors import DominoError
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.table import MOST_COLUMNS, Place, Tab, rows_of

# A workbook's XML is several times the size of the same sheet as CSV.
_UNPACKED_TIMES = 4
# What openpyxl spends goes by XML tags: few bytes may hold a great many.
_MOST_TAGS, _MOST_STYLE_TAGS = 200_000, 20_000
_MOST_PARTS = 1000
_MOST_TABS = 50
# Excel's own limit. It holds for all the tabs together, as empty rows take no room in the file.
_MOST_LINES = 1_048_576

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_STYLES_AND_LISTS = re.compile(r"(styles|workbook|\]|custom)\.xml$|\.rels$")
_HIDDEN = re.compile(r'<(?:\w+:)?(row|col)( [^<>]*\bhidden="(?:1|true)"[^<>]*)>')
_SPAN = re.compile(r' (?:r|min|max)="(\d{1,7})"')


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def tabs_in(data: bytes, most_bytes: int, most_rows: int) -> list[Tab]:
    """The visible tabs, starting with the one that was in view when it was saved."""
    if data.startswith(_OLD_EXCEL):
        raise SheetError("sheet.file.not_xlsx")
    try:
        # openpyxl warns of every style and extension that it does not keep.
        with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(io.BytesIO(data)) as package:
            _check_cost(package, most_bytes)
            return list(_tabs(data, package, most_rows))
    except (DominoError, ImportError):
        raise
    except Exception as error:  # It lets through whatever its parsers raise.
        raise SheetError("sheet.file.damaged") from error


def _tabs(data: bytes, package: zipfile.ZipFile, most_rows: int) -> Iterator[Tab]:
    results = None
    for part, name, cells in _cells(data, most_rows, results=False):
        lines: dict[int, list[str]] = {}
        for (line, column), cell in cells.items():
            if (text := _text(cell.value)).startswith("="):
                results = results or {n: c for _, n, c in _cells(data, most_rows, results=True)}
                saved = results[name].get((line, column))
                # With no result it stays as written, unless that may be empty: =IF(B2="","",B2).
                text = _text(saved.value) if saved else "" if '""' in text else text
            lines.setdefault(line - 1, [])
            row = lines.setdefault(line, [])
            row += [""] * (column - 1 - len(row)) + [text]
        struck = [place for place, cell in cells.items() if cell.font.strike]
        marks = _hidden(package.read(part), cells) | _struck(struck)
        yield Tab(name, list(rows_of(item for item in lines.items() if item[0])), marks)


def _check_cost(package: zipfile.ZipFile, most_bytes: int) -> None:
    """`zipfile` unpacks no more of a part than its stated size, so those sizes can be trusted."""
    parts, most = package.infolist(), most_bytes * _UNPACKED_TIMES
    if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > most:
        raise SheetError("sheet.file.unpacks_too_large", megabytes=f"{most / 2**20:.2g}")
    if not any(part.filename.endswith("workbook.xml") for part in parts):
        raise SheetError("sheet.file.not_xlsx")
    tags = {part.filename: package.read(part).replace(b"</", b"").count(b"<") for part in parts}
    styles = sum(count for name, count in tags.items() if _STYLES_AND_LISTS.search(name))
    if styles > _MOST_STYLE_TAGS or sum(tags.values()) > _MOST_TAGS:
        raise SheetError("sheet.file.too_much")


def _cells(data: bytes, most_rows: int, *, results: bool) -> Iterator[tuple[str, str, Any]]:
    """Each tab's part of the package, its name, and its filled cells by line and column."""
    from openpyxl import load_workbook

    lines_left = _MOST_LINES
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    with closing(book):
        visible: list[Any] = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
        for tab in sorted(visible, key=lambda tab: tab is not book.active)[:_MOST_TABS]:
            tab.reset_dimensions()  # Some programs state them wrongly.
            found, last, rows_left = {}, None, most_rows
            for row in islice(tab.iter_rows(max_col=MOST_COLUMNS + 1), lines_left):
                lines_left -= 1
                # One and the same row stands for all the lines that the file leaves out.
                filled = [] if row is last else [cell for cell in row if cell.value is not None]
                found.update({(cell.row, cell.column): cell for cell in filled})
                last, rows_left = row, rows_left - bool(filled)
                if not rows_left:
                    break
            yield tab._worksheet_path, tab.title, found


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    day = isinstance(value, datetime) and f"{value:%Y-%m-%d}"
    return day or str(getattr(value, "text", value))


def _hidden(xml: bytes, filled: Collection[tuple[int, int]]) -> dict[Place, str]:
    """openpyxl tells of these only in the mode in which one merged range can fill the memory."""
    lines, columns = {line for line, _ in filled}, sorted({column for _, column in filled})
    found: list[Place] = []
    for tag, attributes in _HIDDEN.findall(xml.decode(errors="replace")):
        span = [int(number) for number in _SPAN.findall(attributes)] or [0]
        if tag == "col":
            found += (Place("column", at) for at in columns if min(span) <= at <= max(span))
        elif span[0] in lines:
            found.append(Place("line", span[0]))
    return dict.fromkeys(found, "hidden")


def _struck(cells: list[tuple[int, int]]) -> dict[Place, str]:
    """A cell that is struck out marks its line, unless its column has more of them."""
    across, down = Counter(line for line, _ in cells), Counter(column for _, column in cells)
    return {
        Place("column", column) if down[column] > across[line] else Place("line", line): "struck"
        for line, column in cells
    }
