"""A browser's storage and a database, both as release 0028127 itself left them."""

import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from harness.servers import ServerProcess
from harness.sheet_page import expect_totals
from harness.table_page import button
from tests.stored import FIRST


@pytest.fixture
def server(tmp_path):
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        database.executescript((FIRST / "database.sql").read_text(encoding="utf-8"))
    with ServerProcess(tmp_path / "db", "--workers=1") as running:
        yield running


def test_the_seat_the_house_rules_the_sheet_and_its_draft_all_open(visit):
    left = json.loads((FIRST / "local_storage.json").read_text(encoding="utf-8"))
    (room,) = json.loads(left["doublenine.tickets.v1"])
    page = visit("/")
    page.evaluate("left => Object.assign(localStorage, left)", left)
    page.reload()
    page.locator(f"a[href$='/r/{room}']").first.click()
    expect(page.locator(".hand button")).to_have_count(9)

    page.goto("/new")
    page.locator("summary", has_text="House rules").click()
    button(page, "Hytta på fjellet").click()
    expect(page.get_by_role("textbox", name="Tiles in a hand")).to_have_value("9")

    page.goto("/sheet")
    expect(page.get_by_label("Player 2", exact=True)).to_have_value("Åse")
    page.locator(".sheet-matches").get_by_role("link").click()
    expect_totals(page, "Kari 22", "Åse 0")
    expect(page.get_by_label("Kari's pips")).to_have_value("7")
