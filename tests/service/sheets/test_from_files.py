"""A file that is kept as a sheet scores as its preview did."""

import asyncio
import json
from pathlib import Path

import pytest

from benchmarks.evenings.homes import Home
from doublenine.service.sheet_files.preview import preview_of
from doublenine.service.sheet_files.protocol import HowToRead
from doublenine.service.sheets.importing import actions_of
from doublenine.service.sheets.store import SheetStore
from doublenine.sheet import Entry, Sheet

CASES = Path(__file__).parents[2] / "sheet" / "files" / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())


SHEETS = [name for name, case in EXPECTED.items() if "totals" in case]


@pytest.mark.parametrize("name", SHEETS)
def test_the_stored_sheet_has_the_previews_totals(name):
    flags = list(zip(EXPECTED[name]["args"][2::2], EXPECTED[name]["args"][3::2], strict=False))
    options = dict(value.split("=") for flag, value in flags if flag == "--rule")
    options |= {flag[2:]: value for flag, value in flags if flag == "--target"}
    rules = {"game": dict(flags).get("--game", "block"), "options": options}
    answers = {}
    while True:
        how = HowToRead(rules=rules, answers=answers)
        preview = preview_of((CASES / name).read_bytes(), how, "en")
        if preview.score:
            break
        answers[preview.questions[-1].key] = preview.questions[-1].answers[0].value

    async def stored():
        return (await Home().services.part(SheetStore).create(preview.actions)).book.latest

    page = asyncio.run(stored())
    assert list(page.sheet.totals) == preview.score.totals
    assert (list(page.winners), page.is_questioned) == (preview.score.winners, False)


@pytest.mark.parametrize("ended", [Sheet.play_on, Sheet.end, lambda s: s.adjust(2, 3).end()])
def test_a_library_sheet_is_stored_whole(ended):
    sheet = (
        Sheet.new(["Kari", "Ola"], "fives").score(0, 5).add(Entry.left(0, "9-8")).arrive("Per", 3)
    )
    sheet = sheet.sit_out(0).add(Entry(winner=2, number=13, exact=True)).leave(1)
    sheet = ended(sheet.adjust(0, -4, "misdeal").add(Entry.left(3, None, 0)))
    stored = asyncio.run(Home().services.part(SheetStore).create(actions_of(sheet))).book.latest
    assert (stored.sheet.summary(), stored.sheet.gone) == (sheet.summary(), (1,))
