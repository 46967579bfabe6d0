"""A file that is kept as a sheet scores as its preview did."""

import asyncio
import json
from pathlib import Path

import pytest

from benchmarks.evenings import Home
from doublenine.service.sheet_files.preview import preview_of
from doublenine.service.sheet_files.protocol import HowToRead
from doublenine.service.sheets.store import SheetStore

CASES = Path(__file__).parents[2] / "sheet" / "files" / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_the_stored_sheet_has_the_previews_totals(name):
    flags = list(zip(EXPECTED[name]["args"][2::2], EXPECTED[name]["args"][3::2], strict=False))
    options = dict(value.split("=") for flag, value in flags if flag == "--rule")
    options |= {flag[2:]: value for flag, value in flags if flag == "--target"}
    rules = {"game": dict(flags).get("--game", "block"), "options": options}
    answers = {"cells": "points"} if name.startswith("us-them") else {}
    preview = preview_of((CASES / name).read_bytes(), HowToRead(rules=rules, answers=answers), "en")

    async def stored():
        return (await Home().services.part(SheetStore).create(preview.actions)).latest

    page = asyncio.run(stored())
    assert list(page.sheet.totals) == preview.score.totals
    assert (list(page.winners), list(page.questions)) == (preview.score.winners, [])
