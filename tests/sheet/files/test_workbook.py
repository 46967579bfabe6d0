"""Excel workbooks."""

import io
import subprocess
import sys
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook

from doublenine.rules.errors import DominoError
from doublenine.sheet import read_csv
from doublenine.sheet.files.reading import SheetFile

TRAIN = "mexican-train"
ROWS = [["Round", "Ann", "Bo", "Cy"], [1, 0, 14, 22], [2, 19, 0, 12]]
TAB = "xl/worksheets/sheet1.xml"


def workbook(active=0, **tabs):
    book = Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title.replace("_", " "))
        for row in rows:
            tab.append(row)
    book.active = active
    book.save(data := io.BytesIO())
    return data.getvalue()


def edited(data, old, new, part_name=TAB):
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    assert old in parts[part_name]
    parts[part_name] = parts[part_name].replace(old, new)
    with zipfile.ZipFile(changed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
        for name, part in parts.items():
            package.writestr(name, part)
    return changed.getvalue()


PLAIN = workbook(Scores=ROWS)
SAVED = {
    "a title and a margin": workbook(S=[["Friday"], [], *([None, *row] for row in ROWS)]),
    "numbers as text and as decimals": workbook(
        S=[*ROWS[:2], ["2", "19", 0.0, 12.000000000000002]]
    ),
    "dates": workbook(S=[["When", *ROWS[0]], *([date(2026, 5, 1), *row] for row in ROWS[1:])]),
    "formulas without results": workbook(S=[*ROWS[:2], [2, "=12+7", 0, 12], [None, "=SUM(B2:B3)"]]),
    "a formula's result": edited(PLAIN, b"<v>19</v>", b"<f>C2+5</f><v>19</v>"),
    "a wrong size": edited(PLAIN, b'ref="A1:D3"', b'ref="A1"'),
    "a tab of rules first": workbook(Rules=[["Lowest wins"]], Empty=[], Scores=ROWS),
    "a row far below": edited(PLAIN, b"</sheetData>", b'<row r="99999999999"/></sheetData>'),
    "players in rows": workbook(S=list(zip(*ROWS, strict=True))),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_workbook_reads_like_its_csv(data):
    sheet = read_csv(data, TRAIN).sheet
    assert (sheet.players, sheet.totals) == (("Ann", "Bo", "Cy"), (19, 14, 34))


def test_the_tab_in_view_is_read_and_the_others_are_offered():
    file = SheetFile(workbook(active=1, May=ROWS[:2], Mexican_Train=ROWS))
    attempt = file.read(None, {}, {})
    assert attempt.result().totals == (19, 14, 34)
    assert list(attempt.settled[0].options) == ["Mexican Train", "May"]
    assert file.read(None, {}, {"tab": "May"}).result().totals == (36, 0, 0)


@pytest.mark.parametrize(
    ("old", "new", "place", "without"),
    [
        (b'<row r="3"', b'<row r="3" hidden="1"', "line 3", (0, 14, 22)),
        (
            b"<sheetData>",
            b'<cols><col min="4" max="9" hidden="true"/></cols><sheetData>',
            "column 4",
            (19, 14),
        ),
    ],
)
def test_what_is_hidden_is_asked_about(old, new, place, without):
    data = edited(PLAIN, old, new)
    with pytest.raises(DominoError, match=f"hides {place}; say which with --answer hidden=skip"):
        read_csv(data, TRAIN)
    assert read_csv(data, TRAIN, answers={"hidden": "skip"}).sheet.totals == without
    assert read_csv(data, TRAIN, answers={"hidden": "count"}).sheet.totals == (19, 14, 34)


def test_what_is_hidden_and_changes_nothing_is_not_asked_about():
    data = edited(
        PLAIN, b"<sheetData>", b'<cols><col min="1" max="1" hidden="1"/></cols><sheetData>'
    )
    assert read_csv(data, TRAIN).sheet.totals == (19, 14, 34)


ENTITY = b'<!DOCTYPE w [<!ENTITY a "aaaa">]><worksheet '
REFUSED = {
    "cut short": (PLAIN[:2000], "damaged"),
    "broken XML": (edited(PLAIN, b"</sheetData>", b""), "damaged"),
    "entities": (edited(PLAIN, b"<worksheet ", ENTITY), "damaged"),
    "large unpacked": (edited(PLAIN, b"<sheetData>", b"<sheetData>" + b" " * 21 * 2**20), "20 MB"),
    "many styles": (
        edited(PLAIN, b"</cellXfs>", b"<xf/>" * 780_000 + b"</cellXfs>", "xl/styles.xml"),
        "too many cells or styles",
    ),
    "many cells": (
        edited(PLAIN, b"</sheetData>", b"<row>" + b"<c/>" * 10**6 + b"</row></sheetData>"),
        "too many cells or styles",
    ),
    "large": (PLAIN + bytes(6 * 2**20), "5 MB"),
    "old Excel": (b"\xd0\xcf\x11\xe0" + bytes(600), "save it as .xlsx"),
    "empty": (workbook(S=[]), "empty"),
    "tiles made a date": (
        workbook(S=[*ROWS, [3, date(2026, 9, 8), 0, 1]]),
        "for Ann, '2026-09-08' is a date",
    ),
    "an unknown result": (workbook(S=[*ROWS, [3, "=B2+1", 4, 1]]), "for Ann, '=B2"),
}


@pytest.mark.parametrize(("data", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_workbook_that_cannot_be_read_says_why(data, cause):
    with pytest.raises(DominoError, match=cause):
        read_csv(data, TRAIN)


def test_csv_is_read_without_the_workbook_library():
    program = "import sys, doublenine.sheet as s; s.read_csv('A,B\\n3,5'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    assert "doublenine.sheet.files.workbook" in loaded
    assert "openpyxl" not in loaded
    assert "chardet" not in loaded
