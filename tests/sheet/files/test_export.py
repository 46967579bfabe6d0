"""The export: safe in any spreadsheet, and read back whole."""

import csv
import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from doublenine.messages import LANGUAGES
from doublenine.sheet import NOBODY, Entry, Sheet, read_csv, write_csv
from doublenine.sheet.files import export
from doublenine.sheet.files.escaping import as_text, from_text
from tests.stored import FIRST

FORMAT_1 = FIRST / "csv"
SUMMARIES = json.loads((FORMAT_1 / "summaries.json").read_text())


def evening():
    """Each state of a sheet on which everything happens."""
    sheet = Sheet.new(["Kari", "Ola", "Per"], "mexican-train")
    yield sheet
    yield (sheet := sheet.adjust(0, 5, "late,  =again"))
    yield (sheet := sheet.add(Entry.left(0, 14, "9-8")))
    yield (sheet := sheet.sit_out(1))
    yield (sheet := sheet.add(Entry.left(3, None, 0)))
    yield (sheet := sheet.arrive("Dita"))
    yield (sheet := sheet.adjust(1, -10).adjust(0, 0, "Total").adjust(1, 7, "2"))
    yield (sheet := sheet.add(Entry.left(3, 0, 4, 5)).leave(0))
    yield (sheet := sheet.add(Entry.left(None, 0, 4, 5)))
    yield sheet.delete(0)
    yield sheet.adjust(2, 3).end_after(1)
    yield sheet.end()
    yield sheet.end(now=True)
    yield sheet.adjust(2, 3).end(now=True)
    pairs = Sheet.new(["A", "B", "C", "D"], "latin", blocked="blocker", pass_bonus=25, target=300)
    yield (pairs := pairs.add(Entry.left(9, 12, 3, 4, facts=(("blocker", 0),))).adjust(2, 10))
    yield (pairs := pairs.score(1, 25).add(Entry(winner=1, number=99, exact=True)))
    yield Sheet.new(["Us", "Them"], "latin", round_bonuses="100 75").add(Entry(winner=0, number=9))


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_can_happen_in_an_evening_reads_back(language):
    for sheet in evening():
        back, notes, is_export = read_csv(write_csv(sheet, language))
        assert (back, is_export) == (sheet, True)
        assert len(notes) == (len(sheet.entries) > len(sheet.rounds))


def test_writing_again_gives_the_same_and_works_only_on_new_rounds(monkeypatch):
    exporter = export.Exporter("nb")
    assert all(exporter.write(sheet) == write_csv(sheet, "nb") for sheet in evening())
    checked = []
    monkeypatch.setattr(export, "doubts", lambda *about: checked.append(about) or ())
    sheet = Sheet.new(["Kari", "Ola"], rounds=100)
    for _ in range(50):
        exporter.write(sheet := sheet.add(Entry.left(0, 5)))
    assert len(checked) == 50


@pytest.mark.parametrize("name", SUMMARIES)
def test_format_1_reads_whole(name):
    sheet, notes, _ = read_csv((FORMAT_1 / name).read_bytes())
    assert (sheet.summary(), notes) == (SUMMARIES[name], ())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "names",
    [
        ("=1+1", "+47", "-x", "@SUM(A1)", "007", 'a;=1,"2"', "'t Hart", "Total", "Åse (tiles)"),
        ("Nobody", "ingen", "NADIE", "-", "nobody.", "Round", "sits out", "Start"),
        ("Ann", "Ann\u200b", "\u200b", "A  B", "A B", "x;=1+1", "y,@A1", "z\t -1", "w;'=2"),
    ],
)
def test_any_name_stays_text_in_a_spreadsheet_and_reads_back(names, language):
    sheet = Sheet.new(names, target=1000)
    for column in range(len(names)):
        sheet = sheet.add(Entry(winner=column, number=column + 1))
    sheet = sheet.add(Entry.left(0, "9-8", *[3] * (len(names) - 2))).add(Entry(winner=NOBODY))
    data = write_csv(sheet, language)

    assert data.startswith(b"\xef\xbb\xbf")
    text = data.decode("utf-8-sig")
    separator = "," if language == "en" else ";"
    rows = csv.reader(io.StringIO(text), delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    words = [cell for row in rows for cell in row if isinstance(cell, str) and cell]
    assert not [word for word in words if word[0] in "=+-@0123456789"]
    # Nor does a cell start a formula if the file is split at any other separator.
    assert not re.findall(r'[,;\t\n][\s"]*[=+\-@]', text)
    assert read_csv(data).sheet == sheet


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("a1'\"=-;,\t [", max_size=8))
def test_escaping_can_be_undone(text):
    assert from_text(as_text(text)) == text


@pytest.mark.parametrize(
    ("language", "separator"),
    [
        *((tag, ",") for tag in ("en", "en-GB", "es-MX", "es-CU", "es_US", "es-419", "es-Latn-pr")),
        *((tag, ";") for tag in ("nb", "nb-NO", "es", "es-ES", "es-AR", "es-CO")),
    ],
)
def test_cells_are_parted_as_the_regions_spreadsheets_expect(language, separator):
    data = write_csv(Sheet.new(["Ana", "Luis"]), language)
    assert f'"{separator}"Luis'.encode() in data


def test_an_export_keeps_its_rules_unless_told_otherwise():
    data = write_csv(Sheet.new(["Kari", "Ola"], scoring="gross", target=20).add(Entry.left(5, 20)))
    assert read_csv(data).sheet.winners == (0,)
    further = read_csv(data, target=50).sheet
    assert (further.totals, further.winners) == ((20, 0), ())
    assert read_csv(data, "matador").sheet.totals == (15, 0)
