"""The rows of an Excel workbook. openpyxl is imported only once one is opened."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from itertools import islice, zip_longest
from typing import Any

from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.table import MOST_COLUMNS, Row, rows_of

# A workbook's XML is several times the size of the same sheet as CSV.
UNPACKED_TIMES = 4
_MOST_PARTS = 1000
_MOST_TABS = 50
# Excel's own limit. It holds for all the tabs together, as empty rows take no room in the file.
_MOST_LINES = 1_048_576

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def workbook_rows(data: bytes, most_bytes: int, most_rows: int) -> dict[str, list[Row]]:
    """The rows of each visible tab, starting with the one that was open when it was saved."""
    _check_package(data, most_bytes * UNPACKED_TIMES)
    tabs = _cells(data, most_rows, results=False)
    if any(cell.startswith("=") for tab in tabs.values() for own in tab.values() for cell in own):
        # A formula that was saved without its result stays as it is written, never an empty cell.
        for name, results in _cells(data, most_rows, results=True).items():
            written = tabs[name].items()
            tabs[name] = {line: _with_results(own, results.get(line, [])) for line, own in written}
    return {name: list(_with_gaps(tab)) for name, tab in tabs.items()}


def _check_package(data: bytes, most: int) -> None:
    """`zipfile` unpacks no more of a part than its stated size, so those sizes can be trusted."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as package:
            parts = package.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        broken = data.startswith(_ZIP)
        raise SheetError("sheet.file.damaged" if broken else "sheet.file.not_xlsx") from None
    if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > most:
        raise SheetError("sheet.file.unpacks_too_large", megabytes=f"{most / 2**20:.2g}")
    if not any(part.filename.endswith("workbook.xml") for part in parts):
        raise SheetError("sheet.file.not_xlsx")


def _cells(data: bytes, most_rows: int, *, results: bool) -> dict[str, dict[int, list[str]]]:
    """Each tab's cells by line, without the empty lines."""
    from openpyxl import load_workbook

    tabs: dict[str, dict[int, list[str]]] = {}
    lines_left = _MOST_LINES
    try:
        with (
            # It warns of every style and extension that it does not keep.
            warnings.catch_warnings(action="ignore"),
            closing(
                load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
            ) as book,
        ):
            visible: list[Any] = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
            for tab in sorted(visible, key=lambda tab: tab is not book.active)[:_MOST_TABS]:
                tab.reset_dimensions()  # Some programs state them wrongly.
                found = tabs[tab.title] = {}
                line, lines = 0, tab.iter_rows(max_col=MOST_COLUMNS + 1, values_only=True)
                for line, values in enumerate(islice(lines, lines_left), 1):
                    if values.count(None) < len(values):
                        found[line] = list(map(_text, values))
                        if len(found) >= most_rows:
                            break
                lines_left -= line
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise SheetError("sheet.file.damaged") from error
    return tabs


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d}"
    return "" if value is None else str(getattr(value, "text", value))


def _with_results(written: list[str], results: list[str]) -> list[str]:
    # A formula's result may be empty text, as in =IF(B2="","",B2). Plain sums never are.
    return [
        result or (cell if '""' not in cell else "")
        for cell, result in zip_longest(written, results, fillvalue="")
    ]


def _with_gaps(tab: dict[int, list[str]]) -> Iterator[Row]:
    def lines() -> Iterator[tuple[int, list[str]]]:
        for line, cells in tab.items():
            if line > 1 and line - 1 not in tab:
                yield line - 1, []
            yield line, cells

    return rows_of(lines())
